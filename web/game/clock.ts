import { MAX_DEPTH, TICK_MS } from "../common/timing";

/** If the audio worklet requests nothing for this long, a timer drives the ticks. */
const SILENCE_MS = 250;
/** The timer makes up for this much lateness, such as a slow picture's. Any further lost time is dropped. */
const LATEST_MS = 500;
/** The timer gives up on ticks that take this long to catch up with, since the machine cannot keep the speed. */
const CATCHING_UP_MS = 100;
/** While the game is idle, the timer runs its ticks in batches this far apart. */
const IDLE_PERIOD_MS = 200;
/** With more requests waiting than this, the clock is far behind the speaker. */
const FAR_BEHIND = 4;

/** Runs one tick, and gives its block of sound. */
export type Tick = () => ArrayBuffer;

/** Ticks once for each block that the speaker asks for, or by a timer while the speaker is silent. */
export class Clock {
  /** The number of audio underruns, not counting pauses. */
  gaps = 0;
  private tick: Tick | undefined;
  private speaker: MessagePort | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private asked = 0;
  private served = 0;
  private lastHeard = -Infinity;
  private nextDue = 0;
  private idle = false;
  /** Whether the speaker was playing when the game became idle. */
  private hadSpeaker = false;
  /** Serving from a separate task lets queued requests be counted first. */
  private readonly afterRequests = new MessageChannel();

  /** While `starved` says that ticks have kept the picture waiting, a clock that is far behind stands aside briefly. */
  constructor(
    private readonly failed: (error: unknown) => void,
    starved: () => boolean,
  ) {
    const serve = () => this.serveSpeaker();
    this.afterRequests.port2.onmessage = () =>
      this.asked > FAR_BEHIND && starved() ? setTimeout(serve, TICK_MS) : serve();
  }

  get source(): "audio" | "timer" | "stopped" {
    if (!this.tick) return "stopped";
    return this.hearsSpeaker ? "audio" : "timer";
  }

  private get hearsSpeaker(): boolean {
    return this.asked > 0 || performance.now() - this.lastHeard < SILENCE_MS;
  }

  connect(speaker: MessagePort): void {
    this.speaker = speaker;
    speaker.onmessage = ({ data: gap }: MessageEvent<boolean>) => {
      if (gap && this.tick && this.served > MAX_DEPTH) this.gaps++;
      if (this.asked++ === 0) this.afterRequests.port1.postMessage(null);
    };
  }

  start(tick: Tick): void {
    this.tick = tick;
    this.served = 0;
    this.serveSpeaker();
    this.restartTimer();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.tick = undefined;
  }

  /** The page turns the speaker off while the game is idle. Afterwards ticks wait for it, so that no sound is lost. */
  setIdle(idle: boolean): void {
    this.idle = idle;
    if (idle) this.hadSpeaker = this.hearsSpeaker;
    else if (this.hadSpeaker) this.lastHeard = performance.now();
    this.restartTimer();
  }

  private serveSpeaker(): void {
    if (!this.tick || this.asked === 0) return;
    for (; this.asked > 0; this.asked--, this.served++) {
      const block = this.runTick();
      if (!block) break;
      this.speaker?.postMessage(block, [block]);
    }
    this.lastHeard = performance.now();
    this.nextDue = this.lastHeard + SILENCE_MS;
  }

  private restartTimer(): void {
    this.nextDue = performance.now() + (this.hearsSpeaker ? SILENCE_MS : 0);
    this.setTimer();
  }

  private setTimer(): void {
    clearTimeout(this.timer);
    const wait = this.idle ? IDLE_PERIOD_MS : Math.ceil(this.nextDue - performance.now());
    if (this.tick) this.timer = setTimeout(() => this.tickByTimer(), wait);
  }

  private tickByTimer(): void {
    const now = performance.now();
    if (this.asked > 0) this.nextDue = now + SILENCE_MS;
    this.nextDue = Math.max(this.nextDue, now - LATEST_MS);
    while (this.tick && this.nextDue <= now) {
      this.nextDue += TICK_MS;
      this.runTick();
      if (performance.now() - now > CATCHING_UP_MS) this.nextDue = performance.now() + TICK_MS;
    }
    this.setTimer();
  }

  private runTick(): ArrayBuffer | undefined {
    try {
      return this.tick?.();
    } catch (error) {
      this.stop();
      this.failed(error);
      return undefined;
    }
  }
}
