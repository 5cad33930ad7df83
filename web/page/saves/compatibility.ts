// Checks which saves are compatible with the current game files, and names the mod at fault for the others.
import { kindOf } from "../../common/failure";
import { t, tn } from "../../common/i18n";
import type { Slot } from "../../common/saves";
import { idsOf, modsOver } from "../../storage/layers";
import { carriesItsFiles, layoutMods } from "../../storage/save-origin";
import { connection, loadedSource } from "../client/game";
import { libraryIfAny } from "../shell/home";
import { listed, sentences } from "../ui/format";

/** The ids of the stored layers: empty if there is no copy, and undefined for a copy that is not stored. */
type Layers = number[] | undefined;

/** The layers that a save of the player's copy would be loaded with. */
async function currentLayers(): Promise<Layers> {
  const source = loadedSource();
  if (source instanceof MessagePort) return undefined;
  if (Array.isArray(source)) return source;
  const library = await libraryIfAny();
  return library.copy ? idsOf(library) : [];
}

/** Undefined if the files cannot be read. Loading will say why. */
async function layoutsOf(layers: Layers | "freeport", chapters: number[]) {
  const { saves } = await connection;
  return saves.layouts(layers, chapters).catch((error) => (kindOf(error) ? undefined : Promise.reject(error)));
}

function describeMismatch(then: string[], now: string[]): string {
  const [missing, added] = [then.filter((name) => !now.includes(name)), now.filter((name) => !then.includes(name))];
  const mods = (names: string[]) => ({ mods: listed(names) });
  const changes = sentences(
    missing.length > 0 && tn("Needs the mod {mods}.", "Needs the mods {mods}.", missing.length, mods(missing)),
    added.length > 0 && tn("Does not fit the mod {mods}.", "Does not fit the mods {mods}.", added.length, mods(added)),
  );
  if (changes || then.length === 0) return changes || t("Made with other game files.");
  return tn(
    "Made with another version of the mod {mods}.",
    "Made with another version of the mods {mods}.",
    then.length,
    mods(then),
  );
}

/** True if no game file need be read to tell, so that Continue need not wait for the engine. */
function isKnownCompatible(slot: Slot, layers: Layers): boolean {
  if (slot.city === "freeport") return true;
  if (layers?.length === 0) return false;
  return carriesItsFiles(slot) || (layers !== undefined && layers.join() === slot.layers?.join());
}

/** Maps the id of each incompatible slot to the reason. */
export async function incompatibilities(slots: Slot[]): Promise<Map<string, string>> {
  return new Map([...(await unfitOverFreeport(slots)), ...(await unfitForCopy(slots))]);
}

const reasons = (slots: Slot[], mods: string[]) =>
  new Map(slots.map((slot) => [slot.id, describeMismatch(slot.mods ?? [], mods)]));

async function unfitFor(layers: Layers | "freeport", slots: Slot[]): Promise<Slot[]> {
  const layouts = await layoutsOf(layers, [...new Set(slots.map(({ chapter }) => chapter))]);
  return slots.filter(({ chapter, layout }) => layouts && !layouts[chapter]?.includes(layout));
}

/** A save in a mod's own city does not carry that city, so it needs the mod's streets and script as they were. */
async function unfitOverFreeport(slots: Slot[]): Promise<Map<string, string>> {
  const laid = await modsOver("freeport");
  const [ids, mods] = [laid.map(({ id }) => id).join(), layoutMods(laid)];
  const doubtful = slots.filter(
    (slot) => slot.city === "freeport" && !carriesItsFiles(slot) && slot.mods?.length && slot.layers?.join() !== ids,
  );
  return reasons(doubtful.length > 0 && mods.length > 0 ? await unfitFor("freeport", doubtful) : doubtful, mods);
}

async function unfitForCopy(slots: Slot[]): Promise<Map<string, string>> {
  const layers = await currentLayers();
  const doubtful = slots.filter((slot) => !isKnownCompatible(slot, layers));
  if (doubtful.length === 0) return new Map();
  if (layers?.length === 0) return new Map(doubtful.map(({ id }) => [id, t("Needs your copy of the game.")]));
  return reasons(await unfitFor(layers, doubtful), layers ? layoutMods(await modsOver(layers)) : []);
}

export async function firstCompatible(slots: Slot[]): Promise<Slot | undefined> {
  const [first] = slots;
  if (!first) return undefined;
  if (isKnownCompatible(first, await currentLayers()) && (await unfitOverFreeport([first])).size === 0) return first;
  const incompatible = await incompatibilities(slots);
  return slots.find(({ id }) => !incompatible.has(id));
}

/** Whether the player's copy, with its mods as they are now, has this chapter. */
export async function hasChapter(chapter: number): Promise<boolean> {
  const layers = await currentLayers();
  return layers?.length !== 0 && Boolean((await layoutsOf(layers, [chapter]))?.[chapter]?.length);
}
