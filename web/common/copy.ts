/** Bytes by file name. */
export type Sizes = Record<string, number>;

export type Bytes = Uint8Array<ArrayBuffer>;

export type GameFiles = Map<string, Bytes>;

/** The importer's `PIECE`. It is also part of the storage format. */
export const PIECE = 4 << 20;

/** What the importer found: `gta_importer.Report`. */
export interface Report {
  edition: string;
  chapters: { number: number; title: string; map: string }[];
  /** Files that were not used, and why. A report that an earlier release stored has none. */
  left_out?: string[];
  absent: string[];
  problems: string[];
  /** Harmless oddities of the script. A report that an earlier release stored has none. */
  remarks?: string[];
}

/** What a selection of files holds. */
export interface Contents {
  name: string;
  files: Sizes;
  tracks: Sizes;
  report: Report;
}

/** A copy of the game to play from, stored or not. */
export interface Copy {
  files(): Promise<GameFiles>;
  /** The tracks that are available now. */
  tracks(): Promise<Sizes>;
  piece(track: string, index: number): Promise<Bytes | undefined>;
}

/** The built-in city with its mods, the ids of stored layers, or a port to the importer that holds a copy which is not stored. */
export type Source = "freeport" | number[] | MessagePort;

export type OnProgress = (done: number, total: number) => void;

/** Whether a mod's file is JSON, PNG or the like, which must be packed: `gta_importer.names.ORDINARY_MARK`. */
export const isOrdinary = (name: string): boolean => name.startsWith("/");

export const totalSize = (sizes: Sizes): number => Object.values(sizes).reduce((sum, size) => sum + size, 0);

export const pieceCount = (size: number): number => Math.ceil(size / PIECE);
