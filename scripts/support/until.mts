import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, because tests share small machines. A passing test never waits this long. */
export const PATIENCE_MS = 60_000;

/** Most waits are short, so the first tries follow each other closely. */
const pause = (tries: number): Promise<void> => sleep(Math.min(tries * 15, 100));

type Falsy = false | 0 | '' | null | undefined;

/** Polls until `probe` returns something truthy, and returns that. */
export async function until<T>(
  probe: () => T | Falsy | PromiseLike<T | Falsy>,
  what = 'a condition',
  timeout = PATIENCE_MS,
): Promise<T> {
  const deadline = Date.now() + timeout;
  for (let tries = 1; ; tries++) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${what}.`);
    await pause(tries);
  }
}

/** Repeats an assertion until it holds; after the timeout, its last failure is the error. */
export async function eventually<T>(assertion: () => T | PromiseLike<T>, timeout = PATIENCE_MS): Promise<T> {
  const deadline = Date.now() + timeout;
  for (let tries = 1; ; tries++) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(tries);
    }
  }
}
