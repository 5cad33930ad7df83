import type { PyodideAPI } from "pyodide";
import type { PyBuffer, PyCallable } from "pyodide/ffi";
import {
  type Bytes,
  type Contents,
  type Copy,
  type GameFiles,
  type OnProgress,
  PIECE,
  type Sizes,
} from "../common/copy";
import { addPackage, type Package } from "../python/boot";
import { callWaiting, takeBytes } from "../python/bridge";
import { type Chosen, readable } from "./chosen-files";
import type { StoredLayer } from "./library";

/** `gta_importer.kinds.Kind`. */
export type Kind = "game" | "skin" | "save" | "replay" | "level" | "progress";

/** `gta_importer.purposes.Purpose`. */
export type Purpose = "copy" | "rest" | "mod" | "freeport";

/** Game files may have several `scripts` to choose from. Any other kind has the `paths` of its files. */
export interface Recognised {
  kind: Kind;
  name: string;
  scripts: string[];
  paths: string[];
  left_out: string[];
}

/** `gta_importer.purposes.Proposal`. */
export interface Proposal {
  purposes: [Purpose, ...Purpose[]];
  sure: boolean;
  losses: string[];
}

/** `gta.host.browser.importing.Selection`. */
type PythonSelection = Record<"recognised" | "extract" | "propose" | "prepare" | "read", PyCallable>;

/** By the module that Python finds missing. Few drops need these, so they are fetched only then. */
const onDemand = new Map<string, Package>([
  ["pycdlib", "pycdlib"],
  ["gta.modding", "modding"],
  ["gta_ext.audio", "audio"],
]);

async function callWithPackages<T>(pyodide: PyodideAPI, callable: PyCallable, ...args: unknown[]): Promise<T> {
  try {
    return await callWaiting<T>(callable, ...args);
  } catch (error) {
    const module = String(error).match(/No module named '(.*)'/)?.[1] ?? "";
    const name = onDemand.get(module);
    if (!name) throw error;
    onDemand.delete(module);
    await addPackage(pyodide, name);
    return callWithPackages(pyodide, callable, ...args);
  }
}

/** The files that the player chose, read in place. */
export class Selection {
  readonly recognised: Recognised;

  static async open(pyodide: PyodideAPI, chosen: Chosen[]): Promise<Selection> {
    const host = pyodide.pyimport("gta.host.browser.importing");
    return new Selection(pyodide, chosen, await callWithPackages(pyodide, host.Selection, readable(chosen)));
  }

  private constructor(
    private readonly pyodide: PyodideAPI,
    private readonly chosen: Chosen[],
    private readonly python: PythonSelection,
  ) {
    this.recognised = JSON.parse(python.recognised());
  }

  /** The files of a save, a replay or the like, out of any archive. A skin is read where it lies. */
  async extracted(): Promise<Chosen[]> {
    if (this.recognised.kind === "skin") return this.chosen;
    const files: Chosen[] = [];
    for (const [number, path] of this.recognised.paths.entries()) {
      const loose = this.chosen.find((each) => each.path === path);
      const bytes = loose ? [] : [takeBytes(await this.call(this.python.extract, number))];
      files.push(loose ?? { path, file: new File(bytes, path.replace(/.*[/\\]/, "")) });
    }
    return files;
  }

  async propose(script: string | undefined, stored: StoredLayer[], progress: OnProgress): Promise<Proposal> {
    return JSON.parse(await this.call(this.python.propose, script, stored, progress));
  }

  /** Also returns the stored mod that these files replace, if any. */
  async prepare(purpose: Purpose, stored: StoredLayer[]): Promise<[ChosenCopy, StoredLayer | undefined]> {
    const { contents, replaces } = JSON.parse(await this.call(this.python.prepare, purpose, stored));
    return [new ChosenCopy(contents, this.python.read), stored[replaces ?? -1]];
  }

  private call<T>(callable: PyCallable, ...args: unknown[]): Promise<T> {
    return callWithPackages(this.pyodide, callable, ...args);
  }
}

/** The game's files in a selection. */
export class ChosenCopy implements Copy {
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly contents: Contents,
    private readonly pythonRead: PyCallable,
  ) {}

  async files(): Promise<GameFiles> {
    const files: GameFiles = new Map();
    for (const [name, size] of Object.entries(this.contents.files)) files.set(name, await this.read(name, 0, size));
    return files;
  }

  async tracks(): Promise<Sizes> {
    return this.contents.tracks;
  }

  piece(name: string, index: number): Promise<Bytes> {
    return this.read(name, index * PIECE, PIECE);
  }

  /** One at a time, since they share the archives' streams. */
  private read(name: string, offset: number, size: number): Promise<Bytes> {
    const bytes = this.turn.then(() => callWaiting<PyBuffer>(this.pythonRead, name, offset, size)).then(takeBytes);
    this.turn = bytes.catch(() => {});
    return bytes;
  }
}
