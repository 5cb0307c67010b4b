/** A ping goes out after one such silence, and the host is given up after a second. */
const SILENCE_MS = 2500;

/** Tells a host that is busy, which answers a ping, from one that is gone. */
export class Watchdog {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly ping: () => void,
    private readonly giveUp: () => void,
  ) {}

  start(): void {
    this.timer ??= setTimeout(() => {
      this.ping();
      this.timer = setTimeout(this.giveUp, SILENCE_MS);
    }, SILENCE_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
