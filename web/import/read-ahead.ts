import { type Bytes, PIECE } from "../common/copy";

/** Room for what one piece is made from, and for the importer's own reading ahead. */
const WINDOW = 2 * PIECE;

/**
 * Python must have its bytes at once, and each such read leaves a buffer to the garbage collector and waits for another
 * process. So between pieces, what follows the last read is streamed into one buffer that is used over and over.
 */
export class ReadAhead {
  private last: { file: File; end: number } | undefined;
  private stream: { file: File; reader: ReadableStreamBYOBReader; start: number } | undefined;
  private held: Bytes = new Uint8Array(0);

  /** Up to `size` bytes, good until the next call. Nothing if the file has changed or gone since it was chosen. */
  read(file: File, offset: number, size: number): Bytes | undefined {
    const ready = this.from(file, offset);
    try {
      const bytes = ready?.length
        ? ready.subarray(0, size)
        : new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + size)));
      this.last = { file, end: offset + bytes.length };
      return bytes;
    } catch (error) {
      if (error instanceof DOMException) return undefined;
      throw error;
    }
  }

  /** If this fails, `read` goes to the file itself, and reports what is wrong with it. */
  async fill(): Promise<void> {
    if (!this.last) return;
    const { file, end } = this.last;
    this.last = undefined;
    await this.slideTo(file, end).catch(() => {
      this.stream = undefined;
    });
  }

  private from(file: File, offset: number): Bytes | undefined {
    const at = this.stream?.file === file ? offset - this.stream.start : -1;
    return at >= 0 && at <= this.held.length ? this.held.subarray(at) : undefined;
  }

  private async slideTo(file: File, start: number): Promise<void> {
    const kept = this.from(file, start);
    if (!kept) await this.stream?.reader.cancel();
    const reader = (kept && this.stream?.reader) || file.slice(start).stream().getReader({ mode: "byob" });
    this.stream = { file, reader, start };
    const buffer = this.held.buffer.byteLength ? this.held.buffer : new ArrayBuffer(WINDOW);
    this.held = new Uint8Array(buffer, 0, kept?.length ?? 0);
    if (kept) this.held.set(kept);
    while (this.held.length < Math.min(WINDOW, file.size - start)) {
      const { length } = this.held;
      const { value } = await reader.read(new Uint8Array(this.held.buffer, length));
      if (!value?.length) throw new RangeError("The file ends early.");
      this.held = new Uint8Array(value.buffer, 0, length + value.length);
    }
  }
}
