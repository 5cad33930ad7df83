// Saves and replays, in the game's worker.
import type { Bytes, GameFiles, Source } from "../common/copy";
import type { Kind, Listener, Origin, SaveFile, Summary } from "../common/saves";
import { callPython } from "../python/bridge";
import { modsOver, watchLayers } from "../storage/layers";
import { recordsWritten } from "../storage/records";
import { cityOf, layoutMods } from "../storage/save-origin";
import type { Context } from "./context";
import { copyOf } from "./copies";
import type { App, Session } from "./session";

/** What to open: a save to `load`, a replay to `watch`, or a character's chapter to `begin`. */
export type Opening =
  | { how: "load" | "watch"; name: string; file: Bytes }
  | { how: "begin"; name: string; chapter: number; character: number };

/** For each chapter, the fingerprints of compatible saves. */
type Layouts = Record<number, string[]>;

/** `gta.host.browser.saves.Saves`. */
interface PythonSaves {
  load(name: string, file: Bytes): void;
  watch(name: string, file: Bytes): void;
  begin(chapter: number, character: number): void;
  tick(): void;
  save(kind: Kind, name: string, atOnce: boolean): boolean;
  leave(): void;
  crashed(): void;
  can_save(): boolean;
  character(): number;
  failed_job(): string;
  offer_continue(offered: boolean): void;
  destroy(): void;
}

/** `gta.host.browser.saves`. */
interface Host {
  Saves(app: App, tell: (event: keyof Listener, about: string, ...data: Bytes[]) => void, mods: string): PythonSaves;
  inspect(name: string, data: Bytes, tell: (event: string, about: string, file: Bytes, thumbnail: Bytes) => void): void;
  layouts(files: GameFiles, chapters: string): string;
}

function openIn(python: PythonSaves, opening: Opening): void {
  if (opening.how === "begin") callPython(() => python.begin(opening.chapter, opening.character));
  else callPython(() => python[opening.how](opening.name, opening.file));
}

export class Saves {
  private python: PythonSaves | undefined;
  private listener: MessagePort | undefined;
  /** A cache, keyed by the layers' ids. The empty key is for the session's own files. */
  private readonly known = new Map<string, Layouts>();

  constructor(private readonly context: Context) {
    context.onTick(() => this.python?.tick());
    watchLayers(() => this.known.clear());
  }

  /** Posts at once, so the event arrives even if the worker then hangs. */
  private tell(event: keyof Listener, ...values: unknown[]): void {
    this.listener?.postMessage([event, ...values]);
  }

  get current(): PythonSaves | undefined {
    return this.context.session && this.python;
  }

  connect(listener: MessagePort): void {
    this.listener = listener;
  }

  /** Returns a function that attaches to a new session. It throws, and changes nothing, if `opening` is refused. */
  async prepare(source: Source): Promise<(session: Session, opening?: Opening) => void> {
    const [host, laid] = await Promise.all([this.host(), modsOver(source)]);
    const origin: Origin = { city: cityOf(source), layers: Array.isArray(source) ? source : laid.map(({ id }) => id) };
    const mods = JSON.stringify(layoutMods(laid));
    const tell = (event: keyof Listener, about: string, ...data: Bytes[]) =>
      this.tell(event, JSON.parse(about), ...data, origin);
    return ({ app }, opening) => {
      const python = host.Saves(app, tell, mods);
      try {
        if (opening) openIn(python, opening);
      } catch (error) {
        python.destroy();
        throw error;
      }
      this.python?.destroy();
      this.python = python;
      this.known.delete("");
    };
  }

  /** False if there was nothing to save. Without `atOnce`, encoding is spread over the next ticks. */
  save(kind: Kind, name: string, atOnce: boolean): boolean {
    return this.current?.save(kind, name, atOnce) ?? false;
  }

  /** Saves any unsaved play. The listener always gets `allSent` afterwards, even after an error. */
  async leave(): Promise<void> {
    try {
      this.current?.leave();
    } finally {
      this.tell("allSent");
    }
    await recordsWritten();
  }

  /** Stops the crashed game from being saved. */
  crashed(): void {
    this.current?.crashed();
  }

  canSave(): boolean {
    return this.current?.can_save() ?? false;
  }

  /** The character whose quick saves apply. */
  character(): number | undefined {
    return callPython(() => this.current?.character());
  }

  /** The id of the save from the start of the job that has just been failed, if one has. */
  failedJob(): string {
    return this.current?.failed_job() ?? "";
  }

  offerContinue(offered: boolean): void {
    this.current?.offer_continue(offered);
  }

  /** If it is refused, the current game continues. */
  open(opening: Opening): void {
    if (this.current) openIn(this.current, opening);
  }

  /** The save, and then the start of its job if the file has that. */
  async inspect(name: string, data: Bytes): Promise<[Summary, SaveFile][]> {
    const [host, parts] = [await this.host(), [] as [Summary, SaveFile][]];
    const found = (_: string, about: string, file: Bytes, thumbnail: Bytes) =>
      parts.push([JSON.parse(about), { file, thumbnail }]);
    callPython(() => host.inspect(name, data, found));
    return parts;
  }

  /** For these stored layers, for Freeport with its mods, or else for the session's files. */
  async layouts(layers: number[] | "freeport" | undefined, chapters: number[]): Promise<Layouts> {
    const key = layers?.toString() ?? "";
    const known = this.known.get(key) ?? {};
    const unknown = chapters.filter((chapter) => !known[chapter]);
    if (unknown.length === 0) return known;
    const files = layers ? await (await copyOf(layers, this.context.python)).files() : this.context.session?.files;
    const found: Layouts = files ? JSON.parse((await this.host()).layouts(files, JSON.stringify(unknown))) : {};
    this.known.set(key, Object.assign(known, found));
    return known;
  }

  /** Throws if Python has died, and never answers if the worker has. */
  async ping(): Promise<void> {
    (await this.context.python).runPython("");
  }

  private async host(): Promise<Host> {
    return (await this.context.python).pyimport("gta.host.browser.saves");
  }
}
