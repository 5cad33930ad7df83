const IDLE_MS = 2000;

/** Says when the game has been left alone for a while, and when that ends. */
export class Idleness {
  private last = 0;
  private idle = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly changed: (idle: boolean) => void) {
    this.reset();
  }

  /** Something was pressed, drawn or heard. */
  reset(): void {
    this.last = performance.now();
    this.timer ??= setTimeout(() => this.check(), IDLE_MS);
    this.become(false);
  }

  private check(): void {
    const left = this.last + IDLE_MS - performance.now();
    this.timer = left > 0 ? setTimeout(() => this.check(), left) : undefined;
    this.become(left <= 0);
  }

  private become(idle: boolean): void {
    if (idle === this.idle) return;
    this.idle = idle;
    this.changed(idle);
  }
}
