// A dropped Coin Run level, in the game's worker.

import { importFrom } from "../python/boot";
import { callPython } from "../python/bridge";
import type { Context } from "./context";
import type { App } from "./session";

/** `gta.host.browser.levels`. */
interface Host {
  check(name: string, data: Uint8Array): void;
  show(app: App | undefined, name: string, data: Uint8Array): void;
}

export class Levels {
  constructor(private readonly context: Context) {}

  async check(name: string, data: Uint8Array): Promise<void> {
    const host = await this.host();
    callPython(() => host.check(name, data));
  }

  async show(name: string, data: Uint8Array): Promise<void> {
    const host = await this.host();
    callPython(() => host.show(this.context.session?.app, name, data));
  }

  private async host(): Promise<Host> {
    return importFrom(await this.context.python, "importer", "gta.host.browser.levels");
  }
}
