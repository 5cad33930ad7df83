// The game files that a save was made with.
import type { Source } from "../common/copy";
import type { City, Slot } from "../common/saves";
import type { Layer } from "./database";
import { modsOver } from "./layers";

export const cityOf = (source: Source): City => (source === "freeport" ? "freeport" : "own");

const cityOfMap = (map: unknown): City => (map === "FREEPORT.CMP" ? "freeport" : "own");

/** See `gta.saves.carried`. */
export const carriesItsFiles = ({ map }: Slot) => cityOfMap(map) === "freeport";

const LAYOUT_FILE = /^MISSION\.INI$|\.(CMP|TM[XJ]|MISSION)$|\/(MISSION|FREEPORT|NYC|SANB|MIAMI)\.JSON$/i;

export const hasLayout = ({ files }: Layer) => Object.keys(files).some((name) => LAYOUT_FILE.test(name));

/** The names of those mods that have a map or a script. No other mod can keep a save from loading. */
export const layoutMods = (mods: Layer[]): string[] => mods.filter(hasLayout).map(({ name }) => name);

/** For a save or a replay from a file. The map may be that of a city which a mod lays over Freeport. */
export async function cityWithMap(map: unknown): Promise<City> {
  const chapters = (await modsOver("freeport")).flatMap(({ report }) => report.chapters);
  return chapters.some((chapter) => chapter.map === map) ? "freeport" : cityOfMap(map);
}
