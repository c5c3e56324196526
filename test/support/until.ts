import { setTimeout as sleep } from 'node:timers/promises';

/** Asks until the answer is truthy and gives it back. A question that throws, as an assertion does, is asked again. */
export async function until<T>(
  ask: () => T | PromiseLike<T>,
  { timeout = 60_000, every = 50 } = {},
): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeout;
  for (;;) {
    let cause;
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw cause ?? new Error(`Still waiting for ${ask}`);
    await sleep(every);
  }
}
