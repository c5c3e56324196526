import { compareText } from '../../support/collections';

const MOST_WORDS_JOINED = 4;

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

/** `AddOnOrPlan`, `WebClientOrServer`, and of longer names just the last words. */
export function eitherOf(first: string[], second: string[]): string[] {
  const rest = second.slice(Math.min(commonStart([first, second]).length, second.length - 1));
  const isShort = first.length + rest.length <= MOST_WORDS_JOINED;
  return isShort ? [...first, 'or', ...rest] : [...first.slice(-1), 'or', ...second.slice(-1)];
}

/** Joins words as the examples are written: `snake_case`, `UPPER_CASE`, or else `PascalCase`. */
export function styledLike(examples: readonly string[]): (words: string[]) => string {
  if (examples.every((name) => /^[a-z][a-z\d_]+$/.test(name))) return (words) => words.join('_').toLowerCase();
  if (examples.every((name) => /^[A-Z][A-Z\d_]{4,}$/.test(name))) return (words) => words.join('_').toUpperCase();
  return (words) => words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}
