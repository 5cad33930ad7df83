import runtime from "virtual:runtime";
import { unzipSync } from "fflate";
import type { Bytes, GameFiles } from "../common/copy";
import { bytesOf, download } from "./downloads";

export const freeportFile = (name: string) => bytesOf(download(`${runtime.freeport.folder}/${name}`));

export const unzipped = (zip: Bytes): GameFiles => new Map(Object.entries(unzipSync(zip) as Record<string, Bytes>));

/** Without the music and the cut scenes. */
export const freeportData = () => freeportFile("GTADATA.zip").then(unzipped);
