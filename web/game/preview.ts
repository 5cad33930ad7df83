// The worker's side of `gta serve --data`: see web/page/preview/install.ts.
import { unzipSync } from "fflate";
import type { Bytes } from "../common/copy";
import { importFrom } from "../python/boot";
import { callPython } from "../python/bridge";
import type { Context } from "./context";
import type { EditedMod } from "./modded-copy";
import type { App, Start } from "./session";

/** `gta.host.browser.preview`. */
interface Host {
  place_in(app: App): string;
  return_to(app: App, place: string): void;
}

export class Preview {
  /** What the next game is loaded with. */
  mod: EditedMod | undefined;
  private lastGood: EditedMod | undefined;
  private place = "null";

  constructor(private readonly context: Context) {}

  /** Takes a new version, and notes where the player is. Returns how the current game would start again. */
  async offer(zip: Bytes): Promise<Start | undefined> {
    const host = await this.host();
    const { session } = this.context;
    this.mod = { files: new Map(Object.entries(unzipSync(zip) as Record<string, Bytes>)), warnings: [] };
    this.place = session ? callPython(() => host.place_in(session.app)) : "null";
    if (!session) return undefined;
    const { coin_run, screen, chapter } = session.status();
    if (session.start.start_at !== undefined && screen !== "viewer") {
      // The job begins again, with the player where it does.
      this.place = "null";
      return session.start;
    }
    if (coin_run) return { coin_run: true, ...coin_run };
    return chapter === undefined ? session.start : { chapter, viewer: screen === "viewer" };
  }

  /** The new version has loaded. Returns its warnings. */
  async accept(): Promise<string[]> {
    const [host, { session }] = [await this.host(), this.context];
    this.lastGood = this.mod;
    if (session) callPython(() => host.return_to(session.app, this.place));
    return this.mod?.warnings ?? [];
  }

  reject(): void {
    this.mod = this.lastGood;
  }

  inRoom(): boolean {
    return Boolean(this.context.session?.start.room);
  }

  private async host(): Promise<Host> {
    return importFrom(await this.context.python, "importer", "gta.host.browser.preview");
  }
}
