// The welcome screen, and starting a game from it.

import type { Source } from "../../common/copy";
import { kindOf } from "../../common/failure";
import { msg, t } from "../../common/i18n";
import type { Start } from "../../game/session";
import type { Layer } from "../../storage/database";
import { idsOf, type Library, libraryOf, readLibrary } from "../../storage/layers";
import { closeGame, loadedSource, play } from "../client/game";
import { type Action, byId, element } from "../ui/dom";
import { listed, sentences, summary } from "../ui/format";
import { setLabel } from "../ui/labels";
import { currentScreen, goBack, show } from "../ui/screens";
import { cityInAddress, forgetAddress, startInAddress } from "./address";

const NEEDS_COPY = msg("This link is for a city of the original game. Bring your own GTA, and it starts by itself.");

/** It is there only while the address waits for a copy. */
let linkWarning: HTMLElement | undefined;

/** Where storage is refused, the library is empty, and the welcome says so. */
export async function libraryIfAny(): Promise<Library> {
  try {
    return await readLibrary();
  } catch (error) {
    if (kindOf(error) !== "refused") throw error;
    Object.assign(byId("keep"), { checked: false, disabled: true });
    byId("unstorable").hidden = false;
    return libraryOf([]);
  }
}

/** The stored copy with its mods, or else Freeport. */
export async function defaultSource(): Promise<Source> {
  const library = await libraryIfAny();
  return library.copy ? idsOf(library) : "freeport";
}

export async function showWelcome(): Promise<void> {
  const from = currentScreen();
  const { copy, mods, freeportMods } = await libraryIfAny();
  if (currentScreen() !== from) return;
  if (copy || loadedSource()) linkWarning?.remove();
  byId("bring").hidden = Boolean(copy);
  byId("own").hidden = !copy;
  const modded = (laid: Layer[]) =>
    laid.length > 0 && t("With {mods} laid over it.", { mods: listed(laid.map(({ name }) => name)) });
  setLabel(byId("freeport-mods"), () => modded(freeportMods) || "");
  byId("freeport-mods").hidden = freeportMods.length === 0;
  setLabel(byId("own-summary"), copy ? () => sentences(summary(copy.report), modded(mods)) : "");
  byId("play-now").classList.toggle("primary", !copy && !loadedSource());
  byId("play-own").classList.toggle("primary", !loadedSource());
  show("welcome");
}

/** Shows the pause menu if a game is loaded, and the welcome screen if not. */
export const goHome = async () => (loadedSource() ? show("paused") : showWelcome());

/** Like `goHome`, but a game that was running resumes. */
export const returnToGame = async () => (loadedSource() ? goBack() : showWelcome());

/** Starts the game that the URL names, if its files are available. Otherwise shows the welcome screen. */
export async function startFromAddress(): Promise<void> {
  try {
    const [city, start] = [cityInAddress(), startInAddress()];
    const source = city === "freeport" ? city : await defaultSource();
    if (currentScreen() !== "loading") return;
    const awaitsCopy = city === "own" && source === "freeport";
    if (awaitsCopy) {
      linkWarning = element("p", "warning", NEEDS_COPY);
      byId("welcome").prepend(linkWarning);
    }
    await ((city || start) && !awaitsCopy ? play(source, start) : showWelcome());
  } catch (error) {
    if (kindOf(error) === "data") forgetAddress();
    throw error;
  }
}

/** With `?city=own`, the URL's other parameters apply once the copy has been imported. */
export const startAfterImport = (): Start => (cityInAddress() === "own" && startInAddress()) || {};

/** Call it after the layers of the stored copy change, or Freeport's. It closes that game, and no other. */
export async function leaveStoredGame(freeport: boolean): Promise<void> {
  if (freeport ? loadedSource() === "freeport" : Array.isArray(loadedSource())) await closeGame();
}

export const BACK: Action = { label: msg("Back"), run: goHome, back: true };
