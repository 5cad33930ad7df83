// The skins' part of the game's worker.

import type { OnProgress } from "../common/copy";
import { kindOf } from "../common/failure";
import { type Chosen, type ReadableFile, readable } from "../import/chosen-files";
import { importFrom } from "../python/boot";
import { callPython } from "../python/bridge";
import type { Skin } from "../storage/database";
import { asOnlyWriter } from "../storage/lock";
import { readSkins, watchSkins } from "../storage/skins";
import type { Context } from "./context";
import type { App } from "./session";
import { type ActiveSkin, DecodedImages } from "./skin-cache";
import { addSkins, type SkinDrop } from "./skin-import";

/** `gta.host.browser.skins`. */
interface Host {
  wear(app: App, skins: ActiveSkin[]): void;
  SkinDrop(files: ReadableFile[]): SkinDrop;
}

export class Skins {
  private readonly images = new DecodedImages();
  private adding = new AbortController();

  constructor(private readonly context: Context) {
    context.onSession(() => this.apply(false));
    watchSkins(() => this.apply(true));
  }

  /** Returns an empty list if it was cancelled. */
  async add(chosen: Chosen[], progress: OnProgress): Promise<Skin[]> {
    this.adding = new AbortController();
    const { signal } = this.adding;
    const host = await this.host();
    const drop = callPython(() => host.SkinDrop(readable(chosen)));
    try {
      return await asOnlyWriter(() => addSkins(drop, progress, signal));
    } catch (error) {
      if (signal.aborted) return [];
      throw error;
    } finally {
      drop.destroy();
    }
  }

  cancel(): void {
    this.adding.abort();
  }

  private async host(): Promise<Host> {
    return importFrom(await this.context.python, "importer", "gta.host.browser.skins");
  }

  /** A new session has no skins, so with none stored the Python skin code is not imported. */
  private async apply(changed: boolean): Promise<void> {
    const stored = await readSkins().catch((error) => (kindOf(error) === "refused" ? [] : Promise.reject(error)));
    const skins = stored.filter(({ on }) => on).map((skin) => this.images.activate(skin));
    if (skins.length === 0) this.images.forget();
    if (skins.length === 0 && !changed) return;
    const host = await this.host();
    if (this.context.session) host.wear(this.context.session.app, skins);
    this.context.redraw();
  }
}
