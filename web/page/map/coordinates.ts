// Copies the coordinates that the map or the city viewer shows.

import { type Message, msg } from "../../common/i18n";
import { onCommand } from "../client/commands";
import { gameStatus } from "../client/game";
import { isPannable, scene } from "../client/scene";
import { actionOf, namesOf } from "../input/bindings";
import { notifyBriefly } from "../ui/notices";

let notice: HTMLElement | undefined;

async function copyCoordinates(): Promise<void> {
  const asked = gameStatus().then(({ coordinates }) => String(coordinates ?? ""));
  let said: Message;
  try {
    // Safari takes the text later, but only if it is promised during the click.
    const text = asked.then((place) => new Blob([place], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    said = msg("Copied {place}", { place: await asked });
  } catch {
    said = msg("The browser would not copy it. The place is {place}", { place: await asked });
  }
  notice?.remove();
  notice = notifyBriefly(said);
}

/** O copies, unless the player has bound it to something. C and Ctrl both fire, which sets a waypoint. */
function onKey(event: KeyboardEvent): void {
  if (!isPannable() || scene.screen === "log" || event.repeat || event.ctrlKey || event.metaKey) return;
  if (!namesOf(event).includes("o") || actionOf(namesOf(event))) return;
  event.preventDefault();
  copyCoordinates();
}

export function installCoordinates(): void {
  onCommand("copy_place", copyCoordinates);
  addEventListener("keydown", onKey, { capture: true });
}
