// The page's own entries in its menus, and its own commands.

import { type Message, msg } from "../common/i18n";
import type { Status } from "../game/session";
import { command, onCommand } from "./client/commands";
import { connection } from "./client/game";
import { showStorage } from "./importing/storage-screen";
import { showControls } from "./input/controls-screen";
import { showSettings } from "./settings/screen";
import { showWelcome } from "./shell/home";
import { addEntry } from "./shell/menu";
import { toggleFullscreen } from "./ui/fullscreen";
import { currentScreen, show } from "./ui/screens";

const inChapter = (status?: Status) => status?.screen === "play" && !status.result;
const pause = () => currentScreen() === "game" && show("paused");

function inGame(name: string): () => unknown {
  return () => {
    show("game");
    return command(name);
  };
}

export function installMenuEntries(): void {
  const backToGame = { label: msg("Back to the game"), run: () => show("game"), order: -1, when: Boolean };
  addEntry("welcome", backToGame).classList.add("primary");
  addEntry("paused", {
    label: msg("Your progress"),
    run: inGame("progress"),
    order: 28,
    when: (status) => inChapter(status) && status?.coins === undefined,
  });
  addEntry("paused", {
    label: msg("This game so far"),
    run: inGame("pause"),
    order: 29,
    when: (status) => inChapter(status) && !status?.pause,
  });
  for (const screen of ["welcome", "paused"] as const) {
    const add = (label: Message, run: () => unknown, order: number) =>
      addEntry(screen, { label, run, order, inRoom: true });
    addEntry(screen, { label: msg("Settings"), run: showSettings, order: 40, main: screen === "paused", inRoom: true });
    add(msg("Controls"), showControls, 41);
    if (document.fullscreenEnabled) add(msg("Full screen"), toggleFullscreen, 60);
  }
  addEntry("paused", { label: msg("Stored files"), run: showStorage, order: 61 });
  addEntry("paused", { label: msg("Abandon this game"), run: inGame("quit"), order: 70, when: inChapter });
  addEntry("paused", { label: msg("First page"), run: showWelcome, order: 71 });
}

export function installPausing(): void {
  onCommand("menu", pause);
  onCommand("back", async () => (await (await connection).command("back")) || pause());
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  // Without keyboard lock, Esc leaves full screen and the page gets no key event.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || pause());
}
