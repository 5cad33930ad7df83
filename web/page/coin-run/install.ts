// Coin Run on the page: its entries, the link to a run, and dropped levels.

import { msg } from "../../common/i18n";
import { command } from "../client/commands";
import { connection, gameStatus, loadedSource, play } from "../client/game";
import { onDrop } from "../importing/drops";
import { linkParameters } from "../shell/address";
import { defaultSource } from "../shell/home";
import { addEntry } from "../shell/menu";
import { button, element } from "../ui/dom";
import { labelled } from "../ui/labels";
import { notifyBriefly } from "../ui/notices";
import { addScreen, show } from "../ui/screens";

/** One byte more than `gta.formats.level` accepts, so that it can report a file as too large. */
const MAX_BYTES = (32 << 20) + 1;

const link = labelled(Object.assign(document.createElement("input"), { readOnly: true, size: 60 }), msg("Link"));

async function copyLink(): Promise<void> {
  link.select();
  await navigator.clipboard?.writeText(link.value).then(() => notifyBriefly(msg("The link was copied.")), console.warn);
}

async function showLink(): Promise<void> {
  const run = (await gameStatus()).coin_run;
  const city = loadedSource() === "freeport" ? "freeport" : "own";
  link.value = new URL(linkParameters(city, { coin_run: true, ...run }), location.href).href;
  show("coin-link");
}

async function restart(): Promise<void> {
  show("game");
  await command("retry");
}

/** The level is validated first, so that a bad file does not end the current game. */
async function openLevel(file: File): Promise<void> {
  const { levels } = await connection;
  const data = new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer());
  await levels.check(file.name, data);
  await play("freeport", { coin_run: true });
  await levels.show(file.name, data);
}

export function installCoinRun(): void {
  addScreen(
    "coin-link",
    msg("Challenge a friend"),
    element(
      "p",
      "",
      msg("This link gives the same start and the same coins. For a city of the original's, they need their own copy."),
    ),
    link,
    element("div", "actions", button({ label: msg("Copy the link"), run: copyLink }, "primary")),
  );
  addEntry("welcome", {
    label: msg("Coin Run"),
    order: 30,
    run: async () => play(await defaultSource(), { coin_run: true }),
  });
  addEntry("welcome", {
    label: msg("Run of the day"),
    order: 30,
    run: () => play("freeport", { coin_run: true, day: "" }),
  });
  addEntry("paused", {
    label: msg("Restart the run"),
    order: 30,
    main: true,
    run: restart,
    when: (status) => status?.coins !== undefined,
  });
  addEntry("paused", {
    label: msg("Link to this run"),
    order: 31,
    run: showLink,
    when: (status) => Boolean(status?.coin_run),
  });

  onDrop("level", ([{ file }]) => openLevel(file));
}
