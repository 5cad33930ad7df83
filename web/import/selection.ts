import type { PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import {
  type Bytes,
  type Contents,
  type Copy,
  type GameFiles,
  type OnProgress,
  PIECE,
  type Sizes,
} from "../common/copy";
import { callPython, takeBytes } from "../python/bridge";
import { ReadAhead } from "./read-ahead";

/** A `File` loses its path on the way to a worker. */
export interface Chosen {
  path: string;
  file: File;
}

/** `gta.host.browser_import.Selection`. */
export interface PythonSelection {
  contents(): string;
  read(name: string, offset: number, size: number): PyBuffer;
}

/** The game in the files that the player chose, read where they lie. With `beneath`, they are a mod of that. */
export class Selection implements Copy {
  readonly contents: Contents;
  readonly python: PythonSelection;
  private readonly ahead = new ReadAhead();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(pyodide: PyodideAPI, chosen: Chosen[], beneath?: GameFiles, progress?: OnProgress) {
    const files = chosen.map(({ path, file }) => ({
      path,
      size: file.size,
      read: (offset: number, size: number) => this.ahead.read(file, offset, size),
    }));
    this.python = callPython(() => pyodide.pyimport("gta.host.browser_import").Selection(files, beneath, progress));
    this.contents = JSON.parse(this.python.contents());
  }

  async files(): Promise<GameFiles> {
    return new Map(Object.entries(this.contents.files).map(([name, size]) => [name, this.read(name, 0, size)]));
  }

  async tracks(): Promise<Sizes> {
    return this.contents.tracks;
  }

  /** One at a time, since they share the read-ahead. */
  piece(name: string, index: number): Promise<Bytes> {
    const piece = this.turn.then(() => this.ahead.fill()).then(() => this.read(name, index * PIECE, PIECE));
    this.turn = piece.catch(() => {});
    return piece;
  }

  private read(name: string, offset: number, size: number): Bytes {
    return takeBytes(callPython(() => this.python.read(name, offset, size)));
  }
}
