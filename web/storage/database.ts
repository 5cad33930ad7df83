import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import type { Bytes, Contents } from "../common/copy";
import { failure } from "../common/failure";
import { t } from "../common/i18n";
import { STORAGE_NAME } from "../common/preview";
import type { SaveFile, Slot } from "../common/saves";

/** A copy or a mod. `tracks` are those that are stored whole, and `awaited` names the others. */
export interface Layer extends Contents {
  id: number;
  kind: "copy" | "mod";
  awaited: string[];
  /** A mod without it lies over the copy. */
  over?: "freeport";
  off?: boolean;
}

/** Those with a higher `place` lie over the others. `faults` names each image that was skipped. */
export interface Skin {
  id: number;
  name: string;
  author: string;
  place: number;
  on: boolean;
  images: string[];
  size: number;
  faults: string[];
  /** Of its skin.ini. A skin that an earlier release stored has none. */
  warnings?: string[];
}

export type PieceKey = [layer: number, file: string, index: number];

interface Schema extends DBSchema {
  layers: { key: number; value: Layer };
  pieces: { key: PieceKey; value: Bytes };
  skins: { key: number; value: Skin };
  skinImages: { key: [skin: number, name: string]; value: Bytes };
  saves: { key: string; value: Slot };
  saveFiles: { key: string; value: SaveFile };
  records: { key: string; value: Bytes };
}

export type Database = IDBPDatabase<Schema>;

/** The format is in docs/storage.md. A new version adds a step to `upgrade` and keeps the earlier ones. */
const VERSION = 1;

function upgrade(database: Database, from: number): void {
  if (from < 1) {
    database.createObjectStore("layers", { keyPath: "id" });
    database.createObjectStore("pieces");
    database.createObjectStore("skins", { keyPath: "id" });
    database.createObjectStore("skinImages");
    database.createObjectStore("saves", { keyPath: "id" });
    database.createObjectStore("saveFiles");
    database.createObjectStore("records");
  }
}

let connection: Promise<Database> | undefined;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

function storageFailure(error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  if (error.name === "QuotaExceededError") return failure("quota", t("This browser has no room left for the game."));
  if (error.name === "VersionError")
    return failure("newer", t("Your copy was stored by a newer version of this page."));
  return failure("refused", t("This browser refused to store the game ({reason}).", { reason: error.name }));
}

/** Every use of the database goes through here, so that its errors come out as failures. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>, again = true): Promise<T> {
  try {
    connection ??= openDB<Schema>(STORAGE_NAME, VERSION, { upgrade, blocking: disconnect, terminated: disconnect });
    return await work(await connection);
  } catch (error) {
    // iOS silently closes a background page's connection, which then cannot start a transaction.
    const name = error instanceof DOMException && error.name;
    if (name === "InvalidStateError" || name === "UnknownError") disconnect();
    if (name === "InvalidStateError" && again) return withDatabase(work, false);
    throw storageFailure(error);
  }
}

/** Runs `write` in one durable transaction. It must await each of its requests, and nothing else. */
export function atomically<Stores extends StoreNames<Schema>[]>(
  stores: [...Stores],
  write: (transaction: IDBPTransaction<Schema, Stores, "readwrite">) => Promise<unknown>,
): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction<Stores, "readwrite">(stores, "readwrite", { durability: "strict" });
    // A request that throws at once leaves its transaction open, and that would commit the half before it.
    const written = write(transaction).catch((error) => {
      new Promise(() => transaction.abort()).catch(() => {});
      throw error;
    });
    await Promise.all([written, transaction.done]);
  });
}
