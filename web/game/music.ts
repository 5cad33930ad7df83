import { type Bytes, type Copy, PIECE, pieceCount, type Sizes } from "../common/copy";

/** Two tracks at once, each with the piece that plays and the next, and one to spare. */
const PIECES_HELD = 5;
/** How long before the end of a piece the next is fetched: 12 seconds of music. */
const LOOK_AHEAD = PIECE / 4;

interface Slot {
  bytes?: Bytes | undefined;
  fetched: Promise<unknown>;
}

/** The music as `gta.platform.Streams`: a read never waits, and gets nothing until its piece has been fetched. */
export class Music {
  private sizes: Sizes = {};
  /** The least recently used comes first. */
  private readonly slots = new Map<string, Slot>();

  constructor(
    private readonly copy: Copy,
    private readonly capacity = PIECES_HELD,
  ) {}

  /** Rereads the list of tracks, since an import may have added some. */
  async refresh(): Promise<void> {
    this.sizes = await this.copy.tracks();
  }

  /** Preloads every piece, for a headless run that cannot wait. */
  async fetchAll(): Promise<void> {
    for (const [name, size] of Object.entries(this.sizes)) {
      for (let index = 0; index < pieceCount(size); index++) await this.slot(name, index).fetched;
    }
  }

  /** The same tracks, for a second reader. */
  async another(): Promise<Music> {
    const other = new Music(this.copy, this.capacity);
    await other.refresh();
    return other;
  }

  /** Waits for the pieces that have been asked for. */
  async fetched(): Promise<void> {
    await Promise.all([...this.slots.values()].map((slot) => slot.fetched));
  }

  size(name: string): number {
    return this.sizes[name] ?? 0;
  }

  read(name: string, offset: number, size: number): Bytes | undefined {
    const end = Math.min(offset + size, this.size(name));
    const result = new Uint8Array(Math.max(end - offset, 0));
    let whole = true;
    for (let at = offset; at < end; at += PIECE - (at % PIECE)) {
      const { bytes } = this.slot(name, Math.floor(at / PIECE));
      if (bytes) result.set(bytes.subarray(at % PIECE, (at % PIECE) + end - at), at - offset);
      else whole = false;
    }
    // Near a track's end, prefetch its start, since it may loop.
    if (end > offset) this.slot(name, end + LOOK_AHEAD < this.size(name) ? Math.floor((end + LOOK_AHEAD) / PIECE) : 0);
    return whole ? result : undefined;
  }

  private slot(name: string, index: number): Slot {
    const key = `${name}/${index}`;
    const slot = this.slots.get(key) ?? this.fetch(name, index);
    this.slots.delete(key);
    this.slots.set(key, slot);
    const [oldest] = this.slots.keys();
    if (oldest && this.slots.size > this.capacity) this.slots.delete(oldest);
    return slot;
  }

  /** A piece that cannot be read plays as silence. */
  private fetch(name: string, index: number): Slot {
    const slot: Slot = {
      fetched: this.copy.piece(name, index).then((bytes) => {
        slot.bytes = bytes;
      }, console.error),
    };
    return slot;
  }
}
