// The game's own thread. It lives as long as the page, and plays one session at a time.
import { expose, type ProxyMarked, proxy, transfer } from "comlink";
import type { PyodideAPI } from "pyodide";
import type { OnProgress, Source } from "../common/copy";
import { ENGLISH, type Translations } from "../common/i18n";
import { addPackage, bootPython } from "../python/boot";
import { callPython } from "../python/bridge";
import { cannotDownload } from "../python/downloads";
import { watchLayers } from "../storage/layers";
import { StoredRecords } from "../storage/records";
import { addCutScenes } from "./built-in";
import type { Film, OnClipProgress, Recording } from "./clip";
import { Clock } from "./clock";
import type { Context } from "./context";
import { copyOf } from "./copies";
import { Debugging } from "./debugging";
import { Display } from "./display";
import { Idleness } from "./idleness";
import { Levels } from "./levels";
import type { Multiplayer } from "./multiplayer";
import { Music } from "./music";
import { Preferences } from "./preferences";
import type { Preview } from "./preview";
import { type Opening, Saves } from "./saves";
import { reportScenes, type Scene } from "./scene";
import { type ButtonNames, importHost, Session, type Start, type Status } from "./session";
import { Skins } from "./skins";

type Point = [x: number, y: number];

class Game implements Context {
  private readonly failed: (error: unknown) => void;
  private readonly clock: Clock;
  private readonly display: Display;
  private readonly idleness: Idleness;
  private readonly sessionListeners: ((session: Session) => unknown)[] = [];
  private readonly tickListeners: ((session: Session) => void)[] = [];
  private readonly debugging = new Debugging(this);
  private buttonNames = "{}";
  private rooms: Multiplayer | undefined;
  private preview: Preview | undefined;
  private overlay: string | undefined;
  readonly python: Promise<PyodideAPI>;
  readonly records = StoredRecords.open();
  readonly saves: Saves & ProxyMarked;
  readonly skins: Skins & ProxyMarked;
  readonly levels = proxy(new Levels(this));
  readonly preferences = proxy(new Preferences(this));
  session: Session | undefined;

  constructor(
    canvas: OffscreenCanvas,
    translations: Translations,
    progress: OnProgress,
    crashed: (name: string, message: string) => void,
    onIdle: (idle: boolean) => void,
  ) {
    this.failed = (error) => {
      this.clock.stop();
      this.display.show(undefined);
      crashed((error as Error).name, (error as Error).message);
    };
    this.clock = new Clock(this.failed, () => this.display.starved);
    this.display = new Display(canvas, this.failed, () => this.idleness.reset());
    this.idleness = new Idleness((idle) => {
      this.clock.setIdle(idle);
      onIdle(idle);
    });
    this.python = bootPython({ forPlay: true, progress });
    // A failure to start Python is reported to whoever needs it.
    if (translations.tag !== ENGLISH.tag) this.preferences.useTranslations(translations).catch(() => {});
    // For the browser's console, and for tests.
    Object.assign(self, { python: this.python });
    watchLayers(() => this.session?.music.refresh());
    this.skins = proxy(new Skins(this));
    this.saves = proxy(new Saves(this));
  }

  get still(): boolean {
    return this.display.still;
  }

  onSession(started: (session: Session) => unknown): void {
    this.sessionListeners.push(started);
  }

  onTick(ticked: (session: Session) => void): void {
    this.tickListeners.push(ticked);
  }

  async ready(): Promise<void> {
    importHost(await this.python);
  }

  connectSpeaker(speaker: MessagePort): void {
    this.clock.connect(speaker);
  }

  /** Leaves the new session paused. If it cannot start, the one before it stays. */
  async load(source: Source, start: Start, opening?: Opening): Promise<void> {
    const copy = await copyOf(source, this.python, this.preview?.mod);
    const music = new Music(copy);
    // Storage is read while Python starts.
    const [pyodide, files, attachSaves, attachDebugging] = await Promise.all([
      this.python,
      copy.files(),
      this.saves.prepare(source),
      this.debugging.prepare(source, start, Boolean(this.preview?.mod)),
      music.refresh(),
    ]);
    const session = new Session(importHost(pyodide), files, music, await this.records, start);
    try {
      attachSaves(session, opening);
    } catch (error) {
      session.close();
      throw error;
    }
    this.unload();
    this.session = session;
    attachDebugging(session);
    session.app.name_buttons(this.buttonNames);
    if (this.overlay) this.cover(this.overlay);
    this.display.show(session.app);
    await Promise.all(this.sessionListeners.map((started) => started(session)));
    if (source === "freeport") addCutScenes(files).catch(console.warn);
  }

  run(): void {
    const { session } = this;
    if (!session) return;
    this.idleness.reset();
    this.display.start();
    this.clock.start(() => {
      const asked = performance.now();
      const block = session.tick();
      this.display.ticked(asked);
      for (const ticked of this.tickListeners) ticked(session);
      if (this.rooms?.isOpen || new Int32Array(block).some(Boolean)) this.idleness.reset();
      return block;
    });
  }

  /** Recovers from an exception that left Python running, so that a save can be loaded. */
  revive(): void {
    this.saves.crashed();
    this.display.show(this.session?.app);
  }

  pause(): void {
    this.clock.stop();
    this.display.stop();
  }

  close(): void {
    this.rooms?.leave();
    this.unload();
  }

  private unload(): void {
    this.clock.stop();
    this.display.show(undefined);
    this.debugging.detach();
    this.session?.close();
    this.session = undefined;
  }

  hold(...words: number[]): void {
    this.forInput()?.hold(words);
  }

  /** The session, which input keeps from being idle. */
  private forInput(): Session | undefined {
    this.idleness.reset();
    return this.session;
  }

  /** Downloads the code for playing together, which someone who plays alone never needs. */
  async multiplayer(): Promise<Multiplayer & ProxyMarked> {
    const code = import("./multiplayer").catch(() => Promise.reject(cannotDownload()));
    const [pyodide, { Multiplayer }] = await Promise.all([this.python, code]);
    await addPackage(pyodide, "multiplayer");
    this.rooms ??= new Multiplayer(this, this.saves, pyodide, this.failed);
    return proxy(this.rooms);
  }

  /** Undefined if it was cancelled. */
  async filmClip(recording: Recording, goOn: OnClipProgress): Promise<Film | undefined> {
    const code = import("./clip").catch(() => Promise.reject(cannotDownload()));
    const [pyodide, { filmClip }] = await Promise.all([this.python, code]);
    const film = this.session && (await filmClip(pyodide, this.session, recording, goOn));
    return film && transfer(film, [film.data]);
  }

  watchFailingLines(tell: (text: string) => unknown): void {
    this.debugging.tell = tell;
  }

  async openPreview(): Promise<Preview & ProxyMarked> {
    this.preview ??= new (await import("./preview")).Preview(this);
    return proxy(this.preview);
  }

  command(name: string): boolean {
    return callPython(() => this.forInput()?.app.command(name) ?? false);
  }

  nameButtons(names: ButtonNames): void {
    this.buttonNames = JSON.stringify(names);
    callPython(() => this.session?.app.name_buttons(this.buttonNames));
  }

  type(text: string): void {
    this.forInput()?.app.$type(text);
  }

  point(x: number, y: number, width: number, height: number): void {
    callPython(() => this.forInput()?.app.point(...this.inPicture([x, y], width, height)));
  }

  /** The mouse, which a word may aim at. */
  hover(x: number, y: number, width: number, height: number): void {
    callPython(() => this.session?.app.hover(...this.inPicture([x, y], width, height)));
  }

  drag(from: Point, to: Point, factor: number, width: number, height: number): void {
    const [start, end] = [this.inPicture(from, width, height), this.inPicture(to, width, height)];
    callPython(() => this.forInput()?.app.drag(...start, ...end, factor));
  }

  /** `gta.view.overlay.Overlay` as JSON. Later sessions get it too. */
  cover(overlay: string): void {
    this.overlay = overlay;
    callPython(() => this.session?.app.cover(overlay));
  }

  /** Converts a point in a box of this size to fractions of the picture, which is letterboxed within it. */
  private inPicture([x, y]: Point, width: number, height: number): Point {
    const { canvas } = this.display;
    const scale = Math.min(width / canvas.width, height / canvas.height);
    const share = (at: number, box: number, picture: number) => 0.5 + (at - box / 2) / (picture * scale);
    return [share(x, width, canvas.width), share(y, height, canvas.height)];
  }

  /** The canvas's size in the screen's own pixels. */
  fit(width: number, height: number): void {
    this.display.fit(width, height);
  }

  redraw(): void {
    this.display.redraw();
  }

  watchScenes(changed: (scene: Scene) => unknown): void {
    reportScenes(this, changed);
  }

  /** Calls back with a strength from 0 to 1 for each player at this screen. */
  watchRumble(shake: (strengths: number[]) => unknown): void {
    this.onTick((session) => {
      const strengths = session.takeRumble();
      if (strengths.length > 0) shake(strengths);
    });
  }

  async status(): Promise<Status> {
    await this.python;
    const { source: clock, gaps } = this.clock;
    return { ...this.session?.status(), ...this.display.status(), ...this.rooms?.status(), clock, gaps };
  }
}

export type { Game };

expose(Game);
