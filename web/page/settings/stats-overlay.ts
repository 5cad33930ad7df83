// An overlay of performance statistics: tick and draw times, frame rate and audio underruns.

import * as z from "zod/mini";
import { locale, msg, t, tn } from "../../common/i18n";
import type { Status } from "../../game/session";
import { readRecord, writeRecord } from "../../storage/json-records";
import { gameStatus } from "../client/game";
import { addToOverlay } from "../client/overlay";
import { byId, element } from "../ui/dom";
import { setLabel } from "../ui/labels";
import { currentScreen } from "../ui/screens";

const RECORD = "speedometer";
const PERIOD_MS = 1000;

/** Running totals. */
type Totals = Status & Record<"ticks" | "tickMs" | "pictures" | "pictureMs" | "gaps", number> & { size: number[] };

const panel = Object.assign(element("output", ""), { id: "speedometer", hidden: true, ariaLive: "off" });
let timer: ReturnType<typeof setInterval> | undefined;
let last: { time: number; totals: Totals } | undefined;

function lines(now: Totals, before: Totals, seconds: number): string[] {
  const [ticks, pictures] = [now.ticks - before.ticks, now.pictures - before.pictures];
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const each = (ms: number, count: number) => (ms / Math.max(count, 1)).toLocaleString(locale(), digits);
  return [
    t("Tick {time} ms", { time: each(now.tickMs - before.tickMs, ticks) }),
    t("Picture {time} ms at {size}", {
      time: each(now.pictureMs - before.pictureMs, pictures),
      size: now.size.join(" × "),
    }),
    tn("{count} picture a second", "{count} pictures a second", Math.round(pictures / seconds)),
    now.clock === "audio" ? t("Gaps in the sound: {gaps}", { gaps: now.gaps }) : t("No sound"),
  ];
}

async function update(): Promise<void> {
  const before = last;
  last = currentScreen() === "game" ? { totals: (await gameStatus()) as Totals, time: performance.now() } : undefined;
  if (last && before && last.totals.ticks > before.totals.ticks) {
    panel.textContent = lines(last.totals, before.totals, (last.time - before.time) / 1000).join("\n");
  }
}

function turn(on: boolean): void {
  clearInterval(timer);
  [panel.hidden, last] = [!on, undefined];
  setLabel(panel, msg("Measuring…"));
  if (on) timer = setInterval(update, PERIOD_MS);
}

/** For the settings screen. */
export function statsOverlaySwitch(): HTMLInputElement {
  const input = Object.assign(document.createElement("input"), { type: "checkbox", checked: !panel.hidden });
  input.onchange = () => {
    turn(input.checked);
    return writeRecord(RECORD, input.checked);
  };
  return input;
}

export function installStatsOverlay(): void {
  byId("game").append(addToOverlay(panel));
  readRecord(RECORD, z.boolean()).then((on) => on && turn(true));
}
