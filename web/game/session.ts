import type { PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import type { GameFiles } from "../common/copy";
import { failure, kindOf } from "../common/failure";
import { t } from "../common/i18n";
import type { City } from "../common/saves";
import { BUTTON_BITS } from "../common/word";
import { callPython, takeBytes, withBytes } from "../python/bridge";
import type { StoredRecords } from "../storage/records";
import type { Music } from "./music";

/** Where a game starts. With no field set, it starts in the menus. */
export interface Start {
  chapter?: number | undefined;
  /** A label of the chapter. */
  start_at?: number;
  /** The first chapter. */
  play?: boolean;
  /** The city viewer, over the city of `chapter` or the first. */
  viewer?: boolean;
  free_roam?: boolean;
  coin_run?: boolean;
  seed?: number;
  /** Coin Run offers the run of this date, as YYYY-MM-DD. An empty one is today. */
  day?: string;
  /** The files are for the open room, whose match takes the place of the menus. */
  room?: City;
}

/** What the device in use calls these buttons. */
export type ButtonNames = Record<"confirm" | "back" | "fire" | "horn", string>;

/** `App.status()`, and what the worker adds. */
export interface Status {
  screen?: string;
  title?: string;
  items?: string[];
  choice?: number;
  typing?: boolean;
  chapter?: number;
  replay?: boolean;
  /** What a link to this Coin Run needs. */
  coin_run?: Pick<Start, "seed" | "day" | "chapter">;
  situation?: string[];
  player?: { in_car: boolean };
  /** In a match: all the players, and the ids of those at this screen. */
  players?: { in_car: boolean }[];
  local?: number[];
  /** Whether each player at this screen is on foot or in a tank. */
  can_aim?: boolean[];
  [name: string]: unknown;
}

/** `gta.app.App`. */
export interface App {
  command(name: string): boolean;
  tick(held: number): void;
  draw(between: number): boolean;
  resize(width: number, height: number): void;
  point(x: number, y: number): void;
  hover(x: number, y: number): void;
  drag(x: number, y: number, toX: number, toY: number, factor: number): void;
  cover(json: string): void;
  name_buttons(json: string): void;
  /** A proxy has a `type` of its own. */
  $type(text: string): void;
  follow_settings(): void;
  export_progress(): PyBuffer;
  readonly phase: number;
  readonly samples: PyBuffer;
  readonly settings: { readonly look: string; readonly resolution: number; destroy(): void };
  readonly display: { readonly pixels: PyBuffer; readonly width: number; readonly height: number; destroy(): void };
  destroy(): void;
}

/** `gta.host.browser.game`. */
export interface Host {
  start(files: GameFiles, music: Music, records: StoredRecords, wishes: string): App;
  chapters(files: GameFiles): string;
  settings(app: App): string;
  import_progress(app: App, data: Uint8Array): void;
  status(app: App): string;
  rumble(app: App): string;
}

export const importHost = (pyodide: PyodideAPI): Host => pyodide.pyimport("gta.host.browser.game");

/** Only an address can ask for a chapter that the files lack. */
function requireChapter(host: Host, files: GameFiles, chapter: number): void {
  const chapters: number[] = JSON.parse(callPython(() => host.chapters(files)));
  if (chapters.length === 0 || chapters.includes(chapter)) return;
  const values = { chapter: `${chapter}`, chapters: chapters.join(", ") };
  throw failure("address", t("This game has no chapter {chapter}. It has these: {chapters}", values));
}

/** One running `App`: it takes input, and returns a block of audio for each tick. */
export class Session {
  readonly app: App;
  /** Is given all the input words before each tick. The app takes only the first. */
  onWords: ((words: number[]) => void) | undefined;
  private held: number[] = [];
  private tapped: number[] = [];
  private ticks = 0;
  private tickMs = 0;

  constructor(
    private readonly host: Host,
    readonly files: GameFiles,
    readonly music: Music,
    records: StoredRecords,
    readonly start: Start,
  ) {
    const wishes = JSON.stringify({ ...start, languages: navigator.languages });
    try {
      this.app = callPython(() => host.start(files, music, records, wishes));
    } catch (error) {
      if (kindOf(error) === "data" && start.chapter !== undefined) requireChapter(host, files, start.chapter);
      throw error;
    }
  }

  /** A word for each player at this screen. A key that is released before the next tick still counts for that tick. */
  hold(words: number[]): void {
    this.held = words;
    // A word is too wide for `|`.
    this.tapped = words.map((word, at) => word + ((this.tapped[at] ?? 0) & ~word & BUTTON_BITS));
  }

  tick(): ArrayBuffer {
    const start = performance.now();
    this.onWords?.(this.tapped);
    callPython(() => this.app.tick(this.tapped[0] ?? 0));
    this.tickMs += performance.now() - start;
    this.tapped = this.held;
    this.ticks++;
    return takeBytes(this.app.samples).buffer;
  }

  /** How hard to shake each player's gamepad for the last game frame, or nothing. */
  takeRumble(): number[] {
    return JSON.parse(this.host.rumble(this.app) || "[]");
  }

  status(): Status {
    const heap = withBytes(this.app.samples, ({ buffer }) => buffer.byteLength);
    return { ...JSON.parse(this.host.status(this.app)), ticks: this.ticks, tickMs: this.tickMs, heap };
  }

  close(): void {
    this.app.destroy();
  }
}
