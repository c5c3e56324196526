// Models in which a few features are very common and most are rare, as in those that are made from a schema or from code.
import { randomLcg } from 'd3';
import { unique } from '../../src/support/collections';

const WORDS =
  `Order Customer Invoice Item Product Account User Payment Ship Address Event Report Task Note File Group Role
  Line Price Tax Stock Store Cart Rule Plan Job Log Key Unit Route`.split(/\s+/);
const PACKAGES = 50;

const nameOf = (index) =>
  [...index.toString(WORDS.length)].map((digit) => WORDS[parseInt(digit, WORDS.length)]).join('');
const lowerFirst = (name) => name[0].toLowerCase() + name.slice(1);

function diagram(classCount, linesOf) {
  const random = randomLcg(0.5);
  const common = (limit) => Math.floor(limit ** random()) - 1;
  const features = (count) => unique(Array.from({ length: count }, () => nameOf(common(2 * classCount))));
  const lines = Array.from({ length: classCount }, (_, index) => linesOf(index, features, common));
  return ['@startuml', ...lines.flat(), '@enduml', ''].join('\n');
}

/** No inheritance. Each class has a key, two timestamps, up to eight more columns and a reference. */
export const tables = (classCount) =>
  diagram(classCount, (index, features, common) => [
    `class ${nameOf(index)} {`,
    ...['id : long', 'createdAt : Date', 'updatedAt : Date'],
    ...features(8).map((name) => `${lowerFirst(name)} : String`),
    '}',
    `${nameOf(index)} "*" --> "1" ${nameOf(common(classCount))}`,
  ]);

const qualified = (index) => `p${index % PACKAGES}.${nameOf(index)}`;

/** Each class has up to five fields with getters and setters and four methods, and two in three have a parent. */
export const beans = (classCount) =>
  diagram(classCount, (index, features, common) => [
    `class ${qualified(index)} {`,
    ...features(5).flatMap((name) => [`-${lowerFirst(name)} : int`, `+get${name}() : int`, `+set${name}(v : int)`]),
    ...features(4).map((name) => `+do${name}() : void`),
    '}',
    ...(index % 3 ? [`${qualified(index)} --|> ${qualified(common(index))}`] : []),
  ]);
