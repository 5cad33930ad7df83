// The Stored files screen: lists the copy and the mods, and removes them. It leads to what else is stored.

import { type Message, msg, t, tn } from "../../common/i18n";
import type { Layer } from "../../storage/database";
import { commitLayer, idsOf, type Library, layerSize, sweep, watchLayers } from "../../storage/layers";
import { asOnlyWriter } from "../../storage/lock";
import { play } from "../client/game";
import { leaveStoredGame, libraryIfAny } from "../shell/home";
import { addEntry } from "../shell/menu";
import { button, byId, element } from "../ui/dom";
import { listed, sentences, size, summary } from "../ui/format";
import { confirmLoss, currentScreen, show } from "../ui/screens";

/** Stored things that have a screen of their own, such as the saves. `describe` gives "" if there are none. */
interface Collection {
  title: Message;
  describe(): Promise<string>;
  show(): unknown;
}

const WARNINGS_SHOWN = 3;
const SCRIPT_FILE = /^MISSION\.INI$|\.TM[XJ]$|\/MISSION\.JSON$/i;

const collections: Collection[] = [];

export function listAsStored(collection: Collection): void {
  collections.push(collection);
}

async function change(layer: Layer, write: () => Promise<void>): Promise<void> {
  await asOnlyWriter(write);
  await leaveStoredGame(layer.over === "freeport");
  await showStorage();
}

const remove = (layer: Layer) => change(layer, () => sweep(layer.id));

function switchButton(mod: Layer): HTMLElement {
  const run = () => change(mod, () => commitLayer({ ...mod, off: !mod.off }));
  return button({ label: mod.off ? msg("Switch on") : msg("Switch off"), run }, "small");
}

function confirmRemoval(layer: Layer): void {
  const kept =
    layer.kind === "copy"
      ? t("Your own files, your saves and any mods stay.")
      : t("Your own files and your saves stay.");
  const text = sentences(t("It leaves this browser, and the game that is under way ends."), kept);
  const removal = { label: msg("Remove"), run: () => remove(layer) };
  confirmLoss(t("Remove {name}?", { name: layer.name }), text, showStorage, removal);
}

function folded(title: string, lines: string[]): HTMLElement[] {
  const list = element("ul", "", ...lines.map((line) => element("li", "", line)));
  return lines.length > 0 ? [element("details", "", element("summary", "", title), list)] : [];
}

/** A mod's first warnings are shown unfolded. The importer sorts the most serious first. */
function findings({ kind, report: { problems, remarks = [] } }: Layer): HTMLElement[] {
  const shown = problems.slice(0, kind === "mod" ? WARNINGS_SHOWN : 0);
  const rest = problems.slice(shown.length);
  const title =
    shown.length > 0
      ? tn("{count} more warning", "{count} more warnings", rest.length)
      : tn("{count} warning", "{count} warnings", rest.length);
  return [
    ...shown.map((problem) => element("p", "warning", problem)),
    ...folded(title, rest),
    ...folded(tn("{count} harmless remark", "{count} harmless remarks", remarks.length), remarks),
  ];
}

const hasScript = ({ files }: Layer) => Object.keys(files).some((name) => SCRIPT_FILE.test(name));

function describeMod(mod: Layer): string {
  const { report, over, off } = mod;
  const titles = hasScript(mod) ? [...new Set(report.chapters.map(({ title }) => title))] : [];
  return sentences(
    over ? t("A mod of Freeport.") : t("A mod of your copy."),
    off && t("It is switched off."),
    titles.length > 0 && t("It plays {titles}.", { titles: listed(titles) }),
  );
}

function card(layer: Layer): HTMLElement {
  const names = [...Object.keys(layer.files), ...Object.keys(layer.tracks)]
    .map((name) => name.replace(/^\//, ""))
    .sort();
  const { report, awaited } = layer;
  const unfinished = sentences(
    tn("{count} track not copied yet.", "{count} tracks not copied yet.", awaited.length),
    t("If no copy is under way, drop it again."),
  );
  return element(
    "li",
    `card ${layer.kind}`,
    element("h3", "", layer.name),
    element("span", "size", size(layerSize(layer))),
    ...(layer.kind === "mod" ? [switchButton(layer)] : []),
    button({ label: msg("Remove"), run: () => confirmRemoval(layer) }, "small"),
    element("p", "", layer.kind === "copy" ? summary(report) : describeMod(layer)),
    ...(report.left_out ?? []).map((line) => element("p", "", t("Left out: {files}.", { files: line }))),
    ...(awaited.length > 0 ? [element("p", "warning", unfinished)] : []),
    ...folded(tn("{count} file", "{count} files", names.length), names),
    ...findings(layer),
  );
}

async function collectionCard({ title, describe, show: run }: Collection): Promise<HTMLElement[]> {
  // Its own screen says why, if it cannot be read.
  const about = await describe().catch(() => "");
  const opener = button({ label: msg("Show"), run }, "small");
  return about ? [element("li", "card", element("h3", "", title), opener, element("p", "", about))] : [];
}

/** The topmost layer with a script decides the chapters. */
function chapterButtons(library: Library): HTMLElement[] {
  if (!library.copy) return [];
  const { report } = library.mods.findLast(hasScript) ?? library.copy;
  return report.chapters.map(({ number, title }) =>
    button({ label: `${number}. ${title}`, run: () => play(idsOf(library), { chapter: number }) }, "small"),
  );
}

async function render(): Promise<void> {
  const library = await libraryIfAny();
  const layers = [...(library.copy ? [library.copy] : []), ...library.allMods];
  const total = layers.reduce((sum, layer) => sum + layerSize(layer), 0);
  const risk = t("It may clear them if it runs short of space, or if you stay away for long.");
  const held =
    layers.length > 0
      ? t("This browser holds {size} of game files.", { size: size(total) })
      : t("No game files are stored. This browser holds only these.");
  const cards = [...layers.map(card), ...(await Promise.all(collections.map(collectionCard))).flat()];
  const mayBeCleared = !(await navigator.storage?.persisted());
  byId("storage-total").textContent =
    cards.length > 0 ? sentences(held, mayBeCleared && risk) : t("Nothing is stored.");
  byId("layers").replaceChildren(...cards);
  byId("chapters").replaceChildren(...chapterButtons(library));
  byId("play-mods").hidden = library.freeportMods.length === 0;
  byId("with-copy").hidden = !library.copy;
}

export async function showStorage(): Promise<void> {
  await render();
  show("storage");
}

/** Its card is the last mod's, and its warnings must not lie below the fold. */
export async function showNewMod(): Promise<void> {
  await showStorage();
  [...byId("layers").querySelectorAll(".mod")].at(-1)?.scrollIntoView({ block: "center" });
}

export function installStorageScreen(): void {
  // With a copy, the first page has this button beside it.
  const hasOnlyMods = async () => libraryIfAny().then(({ copy, allMods }) => !copy && allMods.length > 0);
  addEntry("welcome", { label: msg("Stored files"), run: showStorage, order: 61, when: hasOnlyMods });
  watchLayers(() => currentScreen() === "storage" && render());
}
