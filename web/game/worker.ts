// The game's own thread. It lives as long as the page, and plays one session at a time.
import { expose, wrap } from "comlink";
import type { Copy, OnProgress } from "../common/copy";
import { bootPython } from "../python/boot";
import { watchLayers } from "../storage/layers";
import { StoredCopy } from "../storage/stored-copy";
import { Clock } from "./clock";
import { Music } from "./music";
import { type Host, importHost, Session } from "./session";

/** The ids of stored layers, or a port to the importer that holds a copy which is not stored. */
export type Source = number[] | MessagePort;

class Game {
  private readonly clock: Clock;
  private readonly screen: OffscreenCanvasRenderingContext2D;
  private readonly python: Promise<Host>;
  private session: Session | undefined;

  constructor(canvas: OffscreenCanvas, progress: OnProgress, crashed: (name: string, message: string) => void) {
    const screen = canvas.getContext("2d", { alpha: false });
    if (!screen) throw new Error("This browser cannot draw from a worker.");
    this.screen = screen;
    this.clock = new Clock((error) => crashed((error as Error).name, (error as Error).message));
    this.python = bootPython(["numpy", "gta"], progress).then(importHost);
    watchLayers(() => this.session?.music.refresh());
  }

  async ready(): Promise<void> {
    await this.python;
  }

  connectSpeaker(speaker: MessagePort): void {
    this.clock.connect(speaker);
  }

  /** Leaves the new session paused. */
  async load(source: Source, chapter: number | undefined): Promise<void> {
    const copy: Copy = Array.isArray(source) ? new StoredCopy(source) : wrap<Copy>(source);
    const music = new Music(copy);
    const [host, files] = await Promise.all([this.python, copy.files()]);
    await music.refresh();
    this.close();
    this.session = new Session(host, this.screen, files, music, chapter);
  }

  run(): void {
    const { session } = this;
    if (session) this.clock.start((draw) => session.tick(draw));
  }

  pause(): void {
    this.clock.stop();
  }

  close(): void {
    this.clock.stop();
    this.session?.close();
    this.session = undefined;
  }

  hold(buttons: number): void {
    this.session?.hold(buttons);
  }

  togglePause(): void {
    if (!this.resume()) this.session?.app.pause();
  }

  askToQuit(): void {
    this.session?.app.ask_to_quit();
  }

  resume(): boolean {
    return this.session?.app.resume() ?? false;
  }

  async status(): Promise<object> {
    await this.python;
    return { ...this.session?.status(), clock: this.clock.source };
  }
}

export type { Game };

expose(Game);
