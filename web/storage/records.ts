import type { Bytes } from "../common/copy";
import { kindOf } from "../common/failure";
import { STORAGE_NAME } from "../common/preview";
import { atomically, withDatabase } from "./database";

type Change = { name: string; data: Bytes };

const CHANGES = `${STORAGE_NAME}-records`;
const FAILURES = `${STORAGE_NAME}-record-failures`;

let written: Promise<unknown> = Promise.resolve();

/** Resolves when this thread's record writes have finished or failed. */
export const recordsWritten = () => written;

/**
 * Small named records, such as the settings: `gta.platform.Records`. They are read from memory and written behind.
 * Every tab and worker that has them open sees each change. Where storage is refused, they last as long as the page.
 */
export class StoredRecords {
  private readonly records = new Map<string, Bytes>();
  private readonly watchers: [name: string, changed: () => void][] = [];
  private readonly changes = new BroadcastChannel(CHANGES);

  static async open(): Promise<StoredRecords> {
    const opened = new StoredRecords();
    opened.changes.onmessage = ({ data }: MessageEvent<Change>) => {
      opened.records.set(data.name, data.data);
      for (const [name, changed] of opened.watchers) if (name === data.name) changed();
    };
    try {
      await withDatabase(async (database) => {
        for await (const { key, value } of database.transaction("records").store) opened.records.set(key, value);
      });
    } catch (error) {
      if (kindOf(error) !== "refused") throw error;
    }
    return opened;
  }

  get(name: string): Bytes | undefined {
    return this.records.get(name);
  }

  /** Calls back when another tab or worker has changed this record. */
  watch(name: string, changed: () => void): void {
    this.watchers.push([name, changed]);
  }

  /** A failure goes to `watchRecordFailures`. */
  put(name: string, data: Bytes): void {
    this.records.set(name, data);
    this.changes.postMessage({ name, data } satisfies Change);
    written = atomically(["records"], async ({ store }) => store.put(data, name)).catch((error) =>
      new BroadcastChannel(FAILURES).postMessage(String(error?.message)),
    );
  }
}

export function watchRecordFailures(failed: (reason: string) => void): void {
  new BroadcastChannel(FAILURES).onmessage = ({ data }) => failed(data);
}
