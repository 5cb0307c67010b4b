import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, because tests share small machines. A passing test never waits this long. */
export const PATIENCE_MS = 60_000;

type Falsy = false | 0 | '' | null | undefined;

/** Polls until `probe` returns something truthy, and returns that. */
export async function until<T>(
  probe: () => T | Falsy | PromiseLike<T | Falsy>,
  what = 'a condition',
  timeout = PATIENCE_MS,
): Promise<T> {
  const deadline = Date.now() + timeout;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${what}.`);
    await sleep(100);
  }
}

/** Repeats an assertion until it holds; after the timeout, its last failure is the error. */
export async function eventually<T>(assertion: () => T | PromiseLike<T>, timeout = PATIENCE_MS): Promise<T> {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
