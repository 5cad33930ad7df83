// The game files that a source stands for.

import { wrap } from "comlink";
import type { PyodideAPI } from "pyodide";
import { type Copy, isOrdinary, type Source } from "../common/copy";
import { cannotDownload } from "../python/downloads";
import { isMod, layersOf } from "../storage/layers";
import { StoredCopy } from "../storage/stored-copy";
import { BuiltInCopy } from "./built-in";
import type { EditedMod } from "./modded-copy";

export async function copyOf(source: Source, python: Promise<PyodideAPI>, edited?: EditedMod): Promise<Copy> {
  if (source instanceof MessagePort) return wrap<Copy>(source);
  const layers = await layersOf(source);
  const mods = layers.filter(isMod);
  const base = source === "freeport" ? new BuiltInCopy(python) : new StoredCopy(source.slice(0, 1));
  if (!edited && mods.length === 0) return base;
  if (!edited && source !== "freeport" && !mods.some(({ files }) => Object.keys(files).some(isOrdinary))) {
    return new StoredCopy(source);
  }
  const { ModdedCopy } = await import("./modded-copy").catch(() => Promise.reject(cannotDownload()));
  return new ModdedCopy(base, layers, python, edited);
}
