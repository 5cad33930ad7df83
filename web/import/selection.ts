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
import { callWaiting, takeBytes } from "../python/bridge";
import { type Chosen, readable } from "./chosen-files";

/** `gta.host.browser_import.Selection`. */
interface PythonSelection {
  contents(): string;
  read: PyCallable;
}

/** The game in the files that the player chose, read where they lie. */
export class Selection implements Copy {
  readonly contents: Contents;
  private readonly pythonRead: PyCallable;
  private turn: Promise<unknown> = Promise.resolve();

  /** With `beneath`, the files are a mod of that. */
  static async open(pyodide: PyodideAPI, chosen: Chosen[], beneath?: GameFiles, progress?: OnProgress) {
    const host = pyodide.pyimport("gta.host.browser_import");
    return new Selection(await callWaiting(host.Selection, readable(chosen), beneath, progress));
  }

  private constructor(readonly python: PythonSelection) {
    this.contents = JSON.parse(python.contents());
    this.pythonRead = python.read;
  }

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
