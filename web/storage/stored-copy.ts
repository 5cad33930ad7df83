import { type Bytes, type Copy, type GameFiles, PIECE, pieceCount, type Sizes } from "../common/copy";
import { failure } from "../common/failure";
import { t } from "../common/i18n";
import { type Database, type Layer, withDatabase } from "./database";
import { readLayers } from "./layers";

/** Which layer has each file. */
type Owners = Map<string, { id: number; size: number }>;

async function readFile(database: Database, id: number, name: string, size: number): Promise<Bytes> {
  const pieces = await database.getAll("pieces", IDBKeyRange.bound([id, name], [id, name, []]));
  if (pieces.length !== pieceCount(size))
    throw failure("lost", t("The browser has cleared {name} from its storage.", { name }));
  if (pieces.length === 1) return pieces[0] as Bytes;
  const file = new Uint8Array(size);
  for (const [index, piece] of pieces.entries()) file.set(piece, index * PIECE);
  return file;
}

/**
 * Each layer's own text files, as `0/ENGLISH.FXT` and so on, from which `PageFiles` in gta/host/browser/files.py puts
 * a mod's briefings into every language. An empty `0/` marks the layer, and an empty `0/MISSION.INI` its script.
 */
function textsByLayer(layers: Layer[]): Owners {
  const owners: Owners = new Map();
  for (const [index, { id, files }] of layers.length > 1 ? layers.entries() : []) {
    owners.set(`${index}/`, { id, size: 0 });
    for (const [name, size] of Object.entries(files)) {
      if (name.endsWith(".FXT")) owners.set(`${index}/${name}`, { id, size });
      if (name === "MISSION.INI") owners.set(`${index}/${name}`, { id, size: 0 });
    }
  }
  return owners;
}

/** The stored layers with these ids, each lying over those before it. */
export class StoredCopy implements Copy {
  private trackOwners: Owners = new Map();

  constructor(private readonly ids: number[]) {}

  async files(): Promise<GameFiles> {
    const owners = await this.owners("files");
    if (owners.size === 0) throw failure("lost", t("The browser has cleared your copy from its storage."));
    return withDatabase(async (database) => {
      const reads = [...owners, ...textsByLayer(await this.layers())].map(async ([path, { id, size }]) => {
        const name = path.replace(/^\d+\//, "");
        return [path, size > 0 ? await readFile(database, id, name, size) : new Uint8Array()] as const;
      });
      return new Map(await Promise.all(reads));
    });
  }

  async tracks(): Promise<Sizes> {
    this.trackOwners = await this.owners("tracks");
    return Object.fromEntries([...this.trackOwners].map(([name, { size }]) => [name, size]));
  }

  async piece(track: string, index: number): Promise<Bytes | undefined> {
    const owner = this.trackOwners.get(track);
    return owner && withDatabase((database) => database.get("pieces", [owner.id, track, index]));
  }

  private async layers(): Promise<Layer[]> {
    const stored = await readLayers();
    return this.ids.flatMap((id) => stored.filter((layer) => layer.id === id));
  }

  private async owners(part: "files" | "tracks"): Promise<Owners> {
    const layers = await this.layers();
    return new Map(
      layers.flatMap((layer) => Object.entries(layer[part]).map(([name, size]) => [name, { id: layer.id, size }])),
    );
  }
}
