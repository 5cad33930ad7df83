// Records the current game's replay on the main thread, so that it survives a crash of the worker.

import type { Bytes } from "../../common/copy";
import type { Listener } from "../../common/saves";
import type { Recording } from "../../game/clip";
import { download } from "../ui/dom";

/** More than `CLIP_FRAMES` and `LEAD_IN` of gta/play/clip.py together. */
const CLIP_REACH = 1000;

let heading: object | null = null;
let setUp: object = {};
/** Each input word, and for how many frames it was held. */
let held: [number, number][] = [];
let checksums: number[] = [];
/** Those that a clip could start from, the oldest first. */
let saves: { frame: number; file: Bytes }[] = [];

export const recorder: Pick<Listener, "recording" | "stepping" | "stepped" | "setUp"> = {
  recording(news) {
    // A chapter that has ended can still be downloaded, until the next begins.
    if (!news.heading) return;
    heading = news.heading;
    if (news.afresh) [held, checksums, saves] = [[], [], []];
  },
  stepping(word) {
    const last = held.at(-1);
    if (last?.[0] === word) last[1]++;
    else held.push([word, 1]);
  },
  stepped(checksum) {
    checksums.push(checksum);
  },
  setUp(latest) {
    setUp = latest;
  },
};

/** Saves that come in quick succession are not all kept. */
export function noteSave(frame: number, file: Bytes): void {
  if (frame - (saves.at(-1)?.frame ?? -Infinity) >= CLIP_REACH / 4) saves.push({ frame, file });
  while ((saves[1]?.frame ?? frame) <= frame - CLIP_REACH) saves.shift();
}

export const hasRecording = () => held.length > 0;

export const stamp = () => new Date().toISOString().slice(0, 19).replace(/\D/g, "-");

const frames = () => ({ held, checksums: checksums.map((each) => each.toString(16).padStart(4, "0")).join("") });

const replayText = () => JSON.stringify({ ...heading, ...frames() });

export const recentRecording = (): Recording => ({ replay: replayText(), saves: saves.map(({ file }) => file) });

export function downloadReplay(): void {
  download(`gta-${stamp()}.replay`, replayText(), "\n");
}

/** A crash report is a replay with a `report` field: see docs/saves.md. */
export function downloadReport(error: string): void {
  const report = { error, browser: navigator.userAgent, ...setUp };
  download(`gta-crash-${stamp()}.replay`, JSON.stringify({ ...heading, report, ...frames() }), "\n");
}
