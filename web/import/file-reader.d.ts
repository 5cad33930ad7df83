/** TypeScript has this only in its library for workers, which cannot be used together with the page's. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
