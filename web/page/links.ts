// A link that starts a game stays in the address bar. It must follow what is played next, or a reload goes back to it.
import type { Status } from "../game/session";
import { cityOf } from "../storage/save-origin";
import { gameStatus, loadedSource } from "./client/game";
import { watchScene } from "./client/scene";
import { latestId } from "./saves/save-on-leave";
import { watchSaves } from "./saves/store";
import { linkParameters } from "./shell/address";

/** Undefined on a screen that says nothing of the game, such as the map. */
function parametersOf(status: Status, city: string, resumable: boolean): string | undefined {
  const { screen = "", chapter, coin_run, coins, replay } = status;
  if (coin_run) return linkParameters(city, { coin_run: true, ...coin_run });
  // No link leads to a replay or to a custom level.
  if (replay || screen === "coin_start" || coins !== undefined) return "";
  if (screen === "viewer") return linkParameters(city, { viewer: true, chapter });
  if (screen === "play") return resumable ? "?continue" : linkParameters(city, { chapter });
  return ["start", "results"].includes(screen) ? linkParameters(city, {}) : undefined;
}

async function followGame(): Promise<void> {
  // Whoever is working on a job wants a reload to begin it again.
  if (!location.search || !loadedSource() || new URLSearchParams(location.search).has("start-at")) return;
  const [status, source] = [await gameStatus(), loadedSource()];
  if (!location.search || !source) return;
  // A copy that is not stored must be dropped again before its save can open.
  const resumable = Boolean(latestId()) && !(source instanceof MessagePort);
  const parameters = parametersOf(status, cityOf(source), resumable);
  if (parameters === undefined || parameters === location.search) return;
  history.replaceState(null, "", location.pathname + parameters + location.hash);
}

export function installLinks(): void {
  watchScene(followGame);
  watchSaves(followGame);
}
