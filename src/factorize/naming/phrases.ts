import { compareText } from '../../support/collections';

/** Words, each with the sum of the votes for it. */
export class Votes extends Map<string, number> {
  add(word: string, votes: number): void {
    if (word) this.set(word, this.of(word) + votes);
  }

  of(word: string): number {
    return this.get(word) ?? 0;
  }

  best(count: number): string[] {
    return [...this.keys()].sort((a, b) => this.of(b) - this.of(a) || compareText(a, b)).slice(0, count);
  }
}

export function commonStart([first = [], ...others]: readonly string[][]): string[] {
  const end = first.findIndex((word, at) => others.some((words) => words[at] !== word));
  return end < 0 ? first : first.slice(0, end);
}

/** Joins words as the examples are written: `snake_case`, `UPPER_CASE`, or else `PascalCase`. */
export function styledLike(examples: readonly string[]): (words: string[]) => string {
  if (examples.every((name) => /^[a-z][a-z\d_]+$/.test(name))) return (words) => words.join('_').toLowerCase();
  if (examples.every((name) => /^[A-Z][A-Z\d_]{4,}$/.test(name))) return (words) => words.join('_').toUpperCase();
  return (words) => words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}
