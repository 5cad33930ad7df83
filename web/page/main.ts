// The page's entry point. Importing a module installs nothing: every feature is installed by a call below.
import "./support";
import type { Source } from "../common/copy";
import { msg } from "../common/i18n";
import { IS_PREVIEW } from "../common/preview";
import type { Start } from "../game/session";
import { fitCanvas } from "./client/canvas";
import { command } from "./client/commands";
import { engineReady, gameStatus, play, startGameWorker } from "./client/game";
import { installLanguage, languageReady } from "./client/language";
import { installUnloadGuard } from "./client/leaving";
import { installOverlay } from "./client/overlay";
import { installScene } from "./client/scene";
import { announceMenus } from "./client/screen-reader";
import { keepScreenAwake } from "./client/wake-lock";
import { installCoinRun } from "./coin-run/install";
import { recover, warmUpImporter } from "./importing/copying";
import { cancelDrop } from "./importing/drops";
import { installImporting } from "./importing/install";
import { showStorage } from "./importing/storage-screen";
import { installInput } from "./input/install";
import { fullscreenIfTouch } from "./input/touch";
import { installLinks } from "./links";
import { installMap } from "./map/install";
import { installMenuEntries, installPausing } from "./menu-entries";
import { followLink, installMultiplayer, playTogether } from "./multiplayer/install";
import { installSaves } from "./saves/install";
import { installSettings } from "./settings/screen";
import { cityInAddress } from "./shell/address";
import { showError } from "./shell/errors";
import { BACK, defaultSource, goHome, startFromAddress } from "./shell/home";
import { installMenu } from "./shell/menu";
import { installUpdateWatcher, registerServiceWorker } from "./shell/updates";
import { installSkins } from "./skins/install";
import { notify } from "./ui/notices";
import { currentScreen, installScreens, show } from "./ui/screens";

function playFromWelcome(source: Source | Promise<Source>, start: Start): Promise<void> {
  fullscreenIfTouch();
  return Promise.resolve(source).then((chosen) => play(chosen, start));
}

const BUTTONS: Record<string, () => unknown> = {
  freeport: () => playFromWelcome("freeport", { play: true }),
  "free-roam": () => playFromWelcome("freeport", { free_roam: true }),
  "freeport-menus": () => playFromWelcome("freeport", {}),
  own: () => playFromWelcome(defaultSource(), {}),
  together: playTogether,
  resume: () => show("game"),
  home: goHome,
  storage: showStorage,
  cancel: cancelDrop,
};

function installErrorScreen(): void {
  const fail = (error: unknown) => showError(error, BACK, { label: msg("Stored files"), run: showStorage });
  addEventListener("error", (event) => fail(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => fail(event.reason));
}

function installButtons(): void {
  for (const each of document.querySelectorAll<HTMLElement>("[data-command]")) {
    const name = each.dataset.command ?? "";
    each.onclick = BUTTONS[name] ?? (() => command(name));
  }
}

async function start(): Promise<void> {
  await languageReady();
  if (!isSecureContext)
    notify(msg("This page is not served over HTTPS, so it has no sound and cannot keep your copy."));
  if (IS_PREVIEW) return (await import("./preview/install")).startPreview();
  try {
    await Promise.all([followLink().then((followed) => (followed ? undefined : startFromAddress())), engineReady]);
    if (currentScreen() === "welcome" && cityInAddress() === "own") warmUpImporter();
  } finally {
    // Neither is needed for play. They run even after a failed start, since an update may fix that.
    Promise.allSettled([recover(), registerServiceWorker()]);
  }
}

installLanguage();
startGameWorker();
installScreens();
installErrorScreen();
installUnloadGuard();
installScene();
installMenu();
installUpdateWatcher();
installImporting();
installSettings();
installPausing();
installMenuEntries();
installMap();
installCoinRun();
installSaves();
installSkins();
installLinks();
installMultiplayer();
installButtons();
fitCanvas();
installOverlay();
keepScreenAwake();
installInput();
announceMenus();
start();
// For the browser's console, and for tests.
Object.assign(window, { gta: { status: gameStatus } });
