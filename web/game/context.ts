import type { PyodideAPI } from "pyodide";
import type { StoredRecords } from "../storage/records";
import type { Session } from "./session";

/** What the game's worker provides to each of its subsystems. */
export interface Context {
  readonly python: Promise<PyodideAPI>;
  readonly records: Promise<StoredRecords>;
  readonly session: Session | undefined;
  /** Whether the picture has stopped changing. */
  readonly still: boolean;
  /** Calls back with each new session, before its first tick, and waits for the answer. */
  onSession(started: (session: Session) => unknown): void;
  /** Calls back after each tick. */
  onTick(ticked: (session: Session) => void): void;
  /** Shows a change that was made while the clock is stopped. */
  redraw(): void;
}
