// The importer's own thread. It serves one selection, and is then ended, which gives its memory back.
import { expose } from "comlink";
import type { Contents, OnProgress } from "../common/copy";
import { failure } from "../common/failure";
import { type Translations, t, useTranslations } from "../common/i18n";
import { bootPython } from "../python/boot";
import { shareTranslations } from "../python/bridge";
import type { Layer } from "../storage/database";
import { newLayerId } from "../storage/layers";
import type { Chosen } from "./chosen-files";
import { type StoredLayer, withStoredLayers } from "./library";
import { type ChosenCopy, type Proposal, type Purpose, type Recognised, Selection } from "./selection";
import { store } from "./store";

const python = bootPython({ others: ["importer", "pefile"] }).then((pyodide) => {
  pyodide.pyimport("gta.host.browser.importing");
  return pyodide;
});

/** `replaces` is the id of the mod that these files replace. */
interface Prepared {
  contents: Contents;
  replaces: number | undefined;
}

/** The page calls its methods in the order in which they are declared. */
class Importer {
  private selection!: Selection;
  /** The stored copy that the proposal was made for. */
  private copyId: number | undefined;
  private files!: ChosenCopy;
  private over: Layer["over"];
  private completes: Layer | undefined;

  useTranslations(chosen: Translations): void {
    useTranslations(chosen);
  }

  async ready(): Promise<void> {
    shareTranslations(await python);
  }

  async recognise(chosen: Chosen[]): Promise<Recognised> {
    this.selection = await Selection.open(await python, chosen);
    return this.selection.recognised;
  }

  extracted(): Promise<Chosen[]> {
    return this.selection.extracted();
  }

  propose(script: string | undefined, progress: OnProgress): Promise<Proposal> {
    return withStoredLayers((stored) => {
      this.copyId = stored[0]?.layer?.id;
      return this.selection.propose(script, stored, (done, total) => void progress(done, total));
    });
  }

  prepare(purpose: Purpose): Promise<Prepared> {
    this.over = purpose === "freeport" ? purpose : undefined;
    return purpose === "copy"
      ? this.prepareOver([], purpose)
      : withStoredLayers((stored) => this.prepareOver(stored, purpose), this.over);
  }

  private async prepareOver(stored: StoredLayer[], purpose: Purpose): Promise<Prepared> {
    if (purpose !== "copy" && !this.over && stored[0]?.layer?.id !== this.copyId) {
      throw failure("data", t("Your stored copy has changed in another tab. Choose these files again"));
    }
    const [files, earlier] = await this.selection.prepare(purpose, stored);
    [this.files, this.completes] = [files, purpose === "rest" ? stored[0]?.layer : undefined];
    return { contents: files.contents, replaces: earlier?.layer?.id };
  }

  async store(kind: Layer["kind"], progress: OnProgress, playable: (id: number) => void): Promise<void> {
    const empty = { ...this.files.contents, id: await newLayerId(), kind, files: {}, tracks: {}, awaited: [] };
    await store(this.files, this.completes ?? { ...empty, ...(this.over && { over: this.over }) }, progress, playable);
  }

  serve(port: MessagePort): void {
    expose(this.files, port);
  }
}

export type { Importer };

expose(new Importer());
