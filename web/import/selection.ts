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

/** Gives nothing if the file has changed or gone since it was chosen. */
function readSlice(file: File, offset: number, size: number): ArrayBuffer | undefined {
  try {
    return new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + size));
  } catch (error) {
    if (error instanceof DOMException) return undefined;
    throw error;
  }
}

/** The game in the files that the player chose, read where they lie. With `beneath`, they are a mod of that. */
export class Selection implements Copy {
  readonly contents: Contents;
  readonly python: PythonSelection;

  constructor(pyodide: PyodideAPI, chosen: Chosen[], beneath?: GameFiles, progress?: OnProgress) {
    const files = chosen.map(({ path, file }) => ({
      path,
      size: file.size,
      read: (offset: number, size: number) => readSlice(file, offset, size),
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

  async piece(name: string, index: number): Promise<Bytes> {
    return this.read(name, index * PIECE, PIECE);
  }

  private read(name: string, offset: number, size: number): Bytes {
    return takeBytes(callPython(() => this.python.read(name, offset, size)));
  }
}
