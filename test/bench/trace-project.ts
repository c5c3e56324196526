import { randomLcg } from 'd3';

const WORDS = 20_000;
const MODULES_PER_FEATURE = 20;
const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((consonant) => [...'aiou'].map((vowel) => consonant + vowel));

const capital = (word: string) => word[0].toUpperCase() + word.slice(1);

/**
 * Use cases and Java classes of about 5 kB. Words follow Zipf's law, so that the common ones are in nearly every file,
 * as in real projects. Each feature also has words of its own, and its classes use each other.
 */
export function generateProject(documents: number, modules: number): Record<string, string> {
  const random = randomLcg(1);
  const below = (count: number) => Math.floor(random() * count);
  const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));
  const words = times(WORDS, () => `${times(3, () => SYLLABLES[below(SYLLABLES.length)]).join('')}k`);
  const features = times(Math.ceil(modules / MODULES_PER_FEATURE), () => times(12, () => words[below(WORDS)]));
  const word = (feature: number) =>
    random() < 0.3 ? features[feature][below(12)] : words[Math.floor(WORDS ** (random() ** 1.5)) - 1];
  const prose = (feature: number, length: number) =>
    times(length, (i) => (i % 3 === 1 ? 'the' : word(feature))).join(' ');
  const identifier = (feature: number) => word(feature) + capital(word(feature));
  const featureOf = (module: number) => Math.floor(module / MODULES_PER_FEATURE);
  const names = times(modules, (module) => `${capital(identifier(featureOf(module)))}${module}`);

  function source(module: number) {
    const feature = featureOf(module);
    const used = times(
      5,
      () => names[Math.min(modules - 1, feature * MODULES_PER_FEATURE + below(MODULES_PER_FEATURE))],
    );
    const local = times(25, () => identifier(feature));
    const any = () => local[below(local.length)];
    const statement = () => `    if (${any()} != null) ${any()} = ${any()}.${any()}(${any()});`;
    const method = () =>
      `  /** ${prose(feature, 12)}. */\n  public void ${identifier(feature)}(${used[below(5)]} ${any()}) {\n${times(4, statement).join('\n')}\n  }`;
    return `package feature${feature};\n\n/** ${prose(feature, 25)}. */\npublic class ${names[module]} {\n${times(8, method).join('\n\n')}\n}\n`;
  }

  return Object.fromEntries([
    ...times(documents, (index) => [`docs/case${index}.txt`, prose(below(features.length), 150)]),
    ...times(modules, (module) => [`src/feature${featureOf(module)}/${names[module]}.java`, source(module)]),
  ]);
}
