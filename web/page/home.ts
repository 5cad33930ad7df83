import { kindOf } from "../common/failure";
import { idsOf, type Library, readLibrary } from "../storage/layers";
import { type Action, byId } from "./dom";
import { closeGame, loadedSource, play } from "./game";
import { currentScreen, show } from "./screens";

/** Where storage is refused, the library is empty, and the welcome says so. */
export async function libraryIfAny(): Promise<Library> {
  try {
    return await readLibrary();
  } catch (error) {
    if (kindOf(error) !== "refused") throw error;
    Object.assign(byId("keep"), { checked: false, disabled: true });
    byId("unstorable").hidden = false;
    return { copy: undefined, mods: [] };
  }
}

/** Back to the game that is under way, else into the stored copy, else to the welcome. */
export async function goHome(): Promise<void> {
  if (loadedSource()) return show("paused");
  const from = currentScreen();
  const library = await libraryIfAny();
  if (currentScreen() !== from) return;
  return library.copy ? play(idsOf(library)) : show("welcome");
}

/** For when the stored layers have changed: a game from the earlier ones ends. One that is not stored goes on. */
export async function leaveStoredGame(): Promise<void> {
  if (Array.isArray(loadedSource())) await closeGame();
}

export const BACK: Action = { label: "Back", run: goHome };
