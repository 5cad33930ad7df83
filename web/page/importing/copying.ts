// Imports game files, with or without storing them, and starts play as early as possible.
import type { Contents } from "../../common/copy";
import { kindOf } from "../../common/failure";
import { msg, t, tn } from "../../common/i18n";
import type { Purpose } from "../../import/selection";
import { readLibrary, sweep } from "../../storage/layers";
import { asOnlyWriter } from "../../storage/lock";
import { play } from "../client/game";
import { explain, showError } from "../shell/errors";
import { BACK, goHome, leaveStoredGame, libraryIfAny, returnToGame, startAfterImport } from "../shell/home";
import { type Action, byId } from "../ui/dom";
import { listed, sentences, summary } from "../ui/format";
import { notify, notifyBriefly } from "../ui/notices";
import { ProgressBar } from "../ui/progress-bar";
import { watchScreen } from "../ui/screens";
import { CANCELLED, ImportJob } from "./import-job";
import { showNewMod, showStorage } from "./storage-screen";

export type Use = Purpose | "play only";

export const isMod = (use: Use) => use === "mod" || use === "freeport";

const LEFT_OUT_SHOWN = 3;

const progressBar = new ProgressBar(["importing", "copying"]);
const progress = (done: number, total: number) => progressBar.update(done, total);

/** Import jobs: one warmed up in advance, one importing, and one serving files to a game that is not stored. */
let spare: ImportJob | undefined;
let working: ImportJob | undefined;
let serving: ImportJob | undefined;
/** The id of the layer that is already playable while its music is still being copied. */
let copying: number | undefined;
/** The notice that some music is missing. The next import removes it. */
let unfinished: HTMLElement | undefined;

/** Starts the importer's worker early, so that the next import need not wait for it. */
export function warmUpImporter(): void {
  if (!working) spare ??= new ImportJob();
}

export function takeImporter(): ImportJob {
  const job = spare ?? new ImportJob();
  spare = undefined;
  return job;
}

/** Ends the warmed-up importer. Its Python takes as much memory as the game's, which a phone cannot spare. */
function dismissImporter(): void {
  spare?.end();
  spare = undefined;
}

export const isImporting = () => Boolean(working);

export const cancelImport = () => working?.end();

export function reportLeftOut(lines: string[] = []): void {
  const shown = t("Left out: {files}.", { files: lines.slice(0, LEFT_OUT_SHOWN).join(". ") });
  if (lines.length > 0) notify(sentences(shown, lines.length > LEFT_OUT_SHOWN && t("There are more.")));
}

/** Deletes what an interrupted import left behind, and reports missing music. Fails if another tab is writing. */
export async function recover(): Promise<void> {
  const { copy } = await asOnlyWriter(() => sweep().then(libraryIfAny));
  if (!copy?.awaited.length || working) return;
  const missing = tn(
    "{count} track of the music did not get copied.",
    "{count} tracks of the music did not get copied.",
    copy.awaited.length,
  );
  unfinished = notify(sentences(missing, t("Drop your copy again to finish.")));
}

function copyMusic(id: number, { tracks, report }: Contents): void {
  copying = id;
  unfinished?.remove();
  progressBar.begin(msg("Copying the music"));
  byId("copying").hidden = Object.keys(tracks).length === 0;
  reportLeftOut(report.left_out);
}

async function playStored(id: number, contents: Contents): Promise<void> {
  copyMusic(id, contents);
  notifyBriefly(summary(contents.report));
  const { mods } = await readLibrary();
  if (mods.length > 0) {
    const names = listed(mods.map(({ name }) => name));
    notify(t("Still on, over this copy: {names}.", { names }), { label: msg("Stored files"), run: showStorage });
  }
  await play([id, ...mods.map((mod) => mod.id)], startAfterImport());
  serving?.end();
}

/** Adds to the stored copy. A running game continues, and gains each track as it is stored. */
async function continueCopying(id: number, contents: Contents): Promise<void> {
  copyMusic(id, contents);
  await returnToGame();
}

async function store(job: ImportJob, purpose: Purpose): Promise<Contents> {
  await sweep();
  const { contents, replaces } = await job.prepare(purpose);
  const playable = purpose === "rest" ? continueCopying : playStored;
  // Some browsers ask the player first, so nothing waits for the answer.
  navigator.storage?.persist().catch(() => {});
  progressBar.begin(msg("Storing"));
  let replaced: number | undefined;
  try {
    await job.store(isMod(purpose) ? "mod" : "copy", progress, (id) => playable(id, contents).catch(reportError));
    replaced = replaces;
  } finally {
    job.end();
    await sweep(replaced);
  }
  if (replaced)
    notifyBriefly(t("{name} has taken the place of the one that you added before.", { name: contents.name }));
  return contents;
}

async function reportCompleted({ files, tracks, report }: Contents): Promise<void> {
  const { copy } = await libraryIfAny();
  const added = Object.keys({ ...files, ...tracks }).length > 0;
  const state = copy?.awaited.length ? t("Your copy has more now.") : t("Your copy is finished.");
  notify(sentences(added ? state : t("Your copy has all of this already."), summary(report)));
}

async function playOnly(job: ImportJob): Promise<void> {
  const { report } = (await job.prepare("copy")).contents;
  notifyBriefly(summary(report));
  reportLeftOut(report.left_out);
  await play(job.serve(), startAfterImport());
  serving?.end();
  serving = job;
}

async function describeMissingMusic(error: unknown): Promise<string> {
  const { copy } = await libraryIfAny();
  const outcome =
    copy?.id === copying
      ? t("Some of the music was not copied.")
      : t("Some of the music was not copied, so your earlier copy stays stored in place of this one.");
  return sentences(outcome, error !== CANCELLED && explain(error));
}

async function reportFailure(error: unknown, use: Use, playUnstored: () => unknown): Promise<void> {
  const kind = kindOf(error);
  const unstorable = use === "copy" && (kind === "quota" || kind === "refused" || kind === "busy");
  const ways: Action[] = unstorable ? [{ label: msg("Play without storing"), run: playUnstored }] : [];
  if (copying) unfinished = notify(await describeMissingMusic(error), ...ways);
  else if (error === CANCELLED) goHome();
  else showError(error, ...ways, BACK);
}

/** Call it after `job.propose`. `playUnstored` repeats the drop without storing, if storage fails. */
export async function runImport(job: ImportJob, use: Use, playUnstored: () => unknown): Promise<void> {
  working = job;
  try {
    if (use === "play only") return await playOnly(job);
    const contents = await asOnlyWriter(() => store(job, use));
    if (isMod(use)) await leaveStoredGame(use === "freeport").then(showNewMod);
    if (use === "rest") await reportCompleted(contents);
  } catch (error) {
    job.end();
    await reportFailure(error, use, playUnstored);
  } finally {
    [working, copying] = [undefined, undefined];
    byId("copying").hidden = true;
  }
}

/** The importer starts while the player looks for the files, and stops again if they play instead. */
export function installImporterWarmUp(): void {
  addEventListener("dragenter", warmUpImporter);
  byId("bring").addEventListener("click", warmUpImporter);
  watchScreen((screen) => screen === "game" && dismissImporter());
}
