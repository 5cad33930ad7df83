import { TICK_MS } from "../common/timing";
import { callPython, withBytes } from "../python/bridge";
import { Pacing } from "./pacing";
import { DynamicResolution, type Size, sizeWithin } from "./resolution";
import type { App } from "./session";

/** After a draw this slow, one refresh is skipped so that waiting ticks can run. */
const SLOW_MS = 2 * TICK_MS;
/** A browser puts a worker's messages before its refreshes, so a busy one may get none at all. */
const STARVED_MS = 200;
/** Refreshes cost time even when they draw nothing. After so long without a picture, ticks look for the next. */
const STILL_MS = 250;

/** An app, with the proxies that every picture needs. */
interface Shown {
  app: App;
  display: App["display"];
  settings: App["settings"];
}

/** Puts a picture on the canvas at each refresh of the screen, for as long as the picture changes. */
export class Display {
  /** Whether the picture has stopped changing. */
  still = false;
  private readonly screen: OffscreenCanvasRenderingContext2D;
  private readonly resolution = new DynamicResolution();
  private pacing = new Pacing();
  private shown: Shown | undefined;
  private room: Size = [640, 480];
  private size: Size | undefined;
  private requested = false;
  private running = false;
  private between = 1;
  /** The last refresh. Its cost is 0 if it drew nothing. */
  private last = { time: 0, cost: 0 };
  private lastPicture = 0;
  /** The refresh that drew the last picture, while each refresh has had one to draw. */
  private movingSince: number | undefined;
  private pictures = 0;
  private pictureMs = 0;

  constructor(
    readonly canvas: OffscreenCanvas,
    private readonly failed: (error: unknown) => void,
    private readonly drew: () => void,
  ) {
    // The pixels are made in memory, so the canvas stays there. With one on the GPU, WebKit stops the worker after each
    // picture until the GPU has taken it.
    const screen = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
    if (!screen) throw new Error("This browser cannot draw from a worker.");
    this.screen = screen;
  }

  /** Before the app's first tick, since the picture's shape is an input of the rules. */
  show(app: App | undefined): void {
    this.stop();
    this.shown?.display.destroy();
    this.shown?.settings.destroy();
    this.shown = app && { app, display: app.display, settings: app.settings };
    [this.size, this.between, this.pictures, this.pictureMs] = [undefined, 1, 0, 0];
    if (this.shown) this.resize(this.shown);
  }

  /** The canvas's size in the screen's own pixels. */
  fit(width: number, height: number): void {
    this.room = [width, height];
    if (this.pictures > 0) this.redraw();
  }

  start(): void {
    this.running = true;
    [this.pacing, this.movingSince] = [new Pacing(), undefined];
    this.redraw();
  }

  stop(): void {
    this.running = false;
  }

  /** `time` is when the tick was asked for. */
  ticked(time: number): void {
    this.pacing.ticked(time, this.shown?.app.phase ?? 0);
    if (this.requested) return;
    this.requested = true;
    queueMicrotask(() => this.refresh(performance.now()));
  }

  /** Requests a draw. While paused, drawing repeats until nothing changes, since skin images may still be loading. */
  redraw(): void {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame((time) => this.refresh(time));
  }

  get starved(): boolean {
    return this.running && performance.now() - this.last.time > STARVED_MS;
  }

  status(): object {
    const { pictures, pictureMs, canvas } = this;
    return { pictures, pictureMs, size: [canvas.width, canvas.height] };
  }

  private refresh(time: number): void {
    const { shown, last, running } = this;
    [this.requested, this.last] = [false, { time, cost: 0 }];
    if (!shown) return;
    const skipped = running && last.cost > SLOW_MS;
    try {
      if (running) this.between = this.pacing.between(time) ?? this.between;
      if (!skipped) this.last.cost = this.draw(shown);
    } catch (error) {
      this.failed(error);
      return;
    }
    const { cost } = this.last;
    this.still = cost === 0 && !skipped && time - this.lastPicture > STILL_MS;
    if (cost > 0 || (running && !this.still)) this.redraw();
    if (running && !skipped) this.adapt(shown, time, cost);
  }

  /** Tells the resolution of each picture that is one of a run, or slow by itself. */
  private adapt({ settings }: Shown, time: number, cost: number): void {
    const since = this.movingSince ?? (cost > SLOW_MS ? time - cost : undefined);
    this.movingSince = cost > 0 ? time : undefined;
    if (cost === 0 || since === undefined || settings.look !== "smooth" || settings.resolution) return;
    this.resolution.drew(this.canvas.height, cost, time - since);
  }

  private resize({ app, settings }: Shown): void {
    const size = sizeWithin(this.room, settings.resolution || this.resolution.lines);
    if (size[0] !== this.size?.[0] || size[1] !== this.size[1]) callPython(() => app.resize(...size));
    this.size = size;
  }

  /** Returns the time taken, or 0 if nothing changed. */
  private draw(shown: Shown): number {
    const start = performance.now();
    this.resize(shown);
    if (!callPython(() => shown.app.draw(this.between))) return 0;
    const { width, height } = shown.display;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    withBytes(shown.display.pixels, ({ buffer, byteOffset, length }) => {
      this.screen.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width), 0, 0);
    });
    const cost = Math.max(performance.now() - start, Number.MIN_VALUE);
    this.lastPicture = start + cost;
    this.drew();
    this.pictures++;
    this.pictureMs += cost;
    return cost;
  }
}
