// The importer's own thread. It serves one selection, and is then ended, which gives its memory back.
import { expose } from "comlink";
import type { Contents, OnProgress } from "../common/copy";
import { bootPython } from "../python/boot";
import type { Layer } from "../storage/database";
import { idsOf, readLibrary } from "../storage/layers";
import { StoredCopy } from "../storage/stored-copy";
import type { Chosen } from "./chosen-files";
import { Selection } from "./selection";
import { store } from "./store";

const python = bootPython(["numpy", "gta", "pefile"]).then((pyodide) => {
  pyodide.pyimport("gta.host.browser_import");
  return pyodide;
});

class Importer {
  private opened: { selection: Selection; kind: Layer["kind"] } | undefined;

  async ready(): Promise<void> {
    await python;
  }

  async open(chosen: Chosen[], kind: Layer["kind"], progress: OnProgress): Promise<Contents> {
    const beneath = kind === "mod" ? await new StoredCopy(idsOf(await readLibrary())).files() : undefined;
    const selection = await Selection.open(await python, chosen, beneath, (done, total) => void progress(done, total));
    this.opened = { selection, kind };
    return selection.contents;
  }

  async store(progress: OnProgress, playable: (id: number) => void): Promise<void> {
    if (this.opened) await store(this.opened.selection, this.opened.kind, progress, playable);
  }

  serve(port: MessagePort): void {
    expose(this.opened?.selection, port);
  }
}

export type { Importer };

expose(new Importer());
