// Save metadata, and the events that the game's worker sends to the page.
import type { Bytes } from "./copy";

export const THUMBNAIL = { width: 192, height: 108 };

/** `gta.saves.file.Saved.summary`, and the fingerprint of the game data. `job` is the id of another slot. */
export interface Summary {
  name: string;
  time: number;
  chapter: number;
  title: string;
  map: string;
  character: number;
  frames: number;
  score: number;
  jobs: number;
  playthrough: string;
  job: string;
  layout: string;
  /** Release 0.1.0 stored none of these three. */
  story?: string;
  character_name?: string;
  mods?: string[];
}

/** A `retry` is the start of a job that came with an imported save. */
export type Kind = "auto" | "job" | "quick" | "named" | "imported" | "retry";

export const CITIES = ["freeport", "own"] as const;

export type City = (typeof CITIES)[number];

/** The game files of a session. `layers` has their ids, if they are stored. */
export interface Origin {
  city: City;
  layers: number[];
}

/** `gta.saves.endings.Ending`. */
export interface Ending {
  outcome: "completed" | "lost" | "abandoned" | "reset";
  story: string;
  character: number;
  character_name: string;
  playthrough: string;
  sequel: { chapter: number; title: string } | null;
}

/** `order` increases with each stored slot, even if the clock goes back. `ended` is set when its game ends. */
export interface Slot extends Summary {
  id: string;
  kind: Kind;
  city: City;
  layers?: number[];
  order: number;
  ended?: Ending["outcome"];
}

export type NewSlot = Omit<Slot, "order">;

export interface SaveFile {
  file: Bytes;
  thumbnail: Bytes;
}

/** `gta.play.autosaver.SaveListener`, and what `gta.host.browser.saves` and the worker add. */
export interface Listener {
  saved(slot: Omit<NewSlot, keyof Origin>, file: Bytes, thumbnail: Bytes, origin: Origin): void;
  allSent(): void;
  ended(ending: Ending, origin: Origin): void;
  recording(news: { heading: object | null; afresh: boolean }): void;
  stepping(word: number): void;
  stepped(checksum: number): void;
  setUp(setUp: object): void;
  jobFailed(job: string): void;
  /** `fault` is the reason if the replay diverged from its checksums, and otherwise empty. */
  replayEnded(fault: string): void;
  /** Continue has been chosen in the game's own menu. */
  resume(): void;
}
