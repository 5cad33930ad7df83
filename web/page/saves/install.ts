// Installs saves and replays: the listener for the worker's events, the menu entries and the drop handlers.
import { proxy, transfer } from "comlink";
import { msg, t } from "../../common/i18n";
import type { Listener } from "../../common/saves";
import { cannotDownload } from "../../python/downloads";
import { watchRecordFailures } from "../../storage/records";
import { connection } from "../client/game";
import { onDrop } from "../importing/drops";
import { addEntry } from "../shell/menu";
import { notify } from "../ui/notices";
import { installContinue, resume } from "./continue";
import { installCrashHandling } from "./crashes";
import { openReplay, openSaves } from "./importing";
import { noteEnding } from "./latest";
import { remote } from "./loading";
import { installQuickSave, offerRetry, removeRetryOffer } from "./quick-save";
import { downloadReplay, hasRecording, noteSave, recorder } from "./recorder";
import { announceReplayEnd, installReplayNotices } from "./replay-notices";
import { allSent, installSaveOnLeave, noteLatest } from "./save-on-leave";
import { installSavesScreen, showSaves } from "./screen";
import { enqueueWrite } from "./store";
import { showToast, writeSave } from "./writing";
import "./saves.css";

let recordWarning: HTMLElement | undefined;
let failingLine: HTMLElement | undefined;

const listener: Listener = {
  ...recorder,
  recording(news) {
    if (news.afresh) {
      removeRetryOffer();
      if (news.heading) failingLine?.remove();
      noteLatest(undefined);
    }
    recorder.recording(news);
  },
  async saved(slot, file, thumbnail, origin) {
    noteLatest(slot.id);
    noteSave(slot.frames, file);
    const stored = await writeSave({ ...slot, ...origin }, { file, thumbnail });
    if (stored && slot.kind === "quick") showToast(msg("Saved."));
  },
  allSent,
  ended: (ending, { city }) => enqueueWrite(() => noteEnding(ending, city)),
  jobFailed: offerRetry,
  replayEnded: announceReplayEnd,
  resume,
};

async function saveClip(): Promise<void> {
  const clip = await import("./clip").catch(() => Promise.reject(cannotDownload()));
  await clip.saveClip();
}

function showFailingLine(text: string): void {
  failingLine?.remove();
  failingLine = notify(text);
}

export function installSaves(): void {
  installContinue();
  installSaveOnLeave();
  installCrashHandling();
  installQuickSave();
  installSavesScreen();
  installReplayNotices();

  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: [event, ...values] }) => Reflect.apply(listener[event as keyof Listener], null, values);
  remote().then(({ saves }) => saves.connect(transfer(port2, [port2])));
  connection.then((game) => game.watchFailingLines(proxy(showFailingLine)));

  watchRecordFailures((reason) => {
    if (!recordWarning)
      recordWarning = notify(t("Your settings and progress could not be stored. {reason}", { reason }));
  });

  onDrop("save", (chosen) =>
    openSaves(
      chosen.map(({ file }) => file),
      showSaves,
    ),
  );
  onDrop("replay", ([{ file }]) => openReplay(file));

  addEntry("paused", { label: msg("Saved games"), run: showSaves, order: 13, main: true });
  addEntry("paused", { label: msg("Download a replay"), run: downloadReplay, order: 55, when: hasRecording });
  addEntry("paused", {
    label: msg("Save a clip"),
    run: saveClip,
    order: 56,
    when: (status) => Boolean(status) && hasRecording(),
  });
  addEntry("welcome", { label: msg("Saved games"), run: showSaves, order: 13 });
}
