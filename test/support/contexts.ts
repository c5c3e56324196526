import { randomLcg } from 'd3';
import { Context } from '../../src/fca/context';

const names = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => prefix + index);

/** A repeatable context in which each attribute has its own chance of a cross. */
export function randomContext(name: string, height: number, width: number, chanceOf: (attribute: number) => number) {
  const random = randomLcg(0.5);
  const columns = [...Array(width).keys()];
  const rows = Array.from({ length: height }, () => columns.filter((attribute) => random() < chanceOf(attribute)));
  return Context.fromRows(name, names('g', height), names('m', width), rows);
}

/** All crosses but the diagonal: every set of objects is an extent. */
export function contranominalScale(size: number) {
  const all = [...Array(size).keys()];
  const rows = all.map((object) => all.filter((attribute) => attribute !== object));
  return Context.fromRows('contranominal', names('g', size), names('m', size), rows);
}
