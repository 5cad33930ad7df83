// The players at this screen: their names and colours, which are remembered, and their devices.
import * as z from "zod/mini";
import type { Identity } from "../../common/room";
import { readRecord, writeRecord } from "../../storage/json-records";
import { type Device, useDevices } from "./controls";
import { remote, room } from "./room";
import { keepDevices } from "./ticket";

export const MOST_PLAYERS = 4;
export const LONGEST_NAME = 16;

const RECORD = "players";
const COLOURS = [...Array(8).keys()];
const SCHEMA = z.array(z.object({ name: z.string(), colour: z.literal(COLOURS) }));
const NICKNAMES = `Ace Axle Bandit Blaze Clutch Diesel Dodger Flash Fuse Gasket Ghost Hubcap
  Jinx Lucky Mayhem Nitro Piston Rascal Rocket Skid Slick Sparks Turbo Wheels`.split(/\s+/);

/** Those who are playing come first. */
let known: Identity[] = [];
/** Empty until someone presses a button to join. The first to do so is the player who is seated already. */
export let devices: Device[] = [];

const anyOf = <T>(choices: T[]) => choices[Math.floor(Math.random() * choices.length)];

export const localPlayers = () => known.slice(0, Math.max(devices.length, 1));

function newcomer(): Identity {
  const names = NICKNAMES.filter((name) => !known.some((each) => each.name === name));
  const colours = COLOURS.filter((colour) => !known.some((each) => each.colour === colour));
  return { name: anyOf(names) ?? "", colour: anyOf(colours) ?? 0 };
}

export async function loadPlayers(): Promise<void> {
  if (known.length > 0) return;
  known = (await readRecord(RECORD, SCHEMA)) ?? [];
  while (known.length < MOST_PLAYERS) known.push(newcomer());
}

/** Tells the room who is here. */
export async function seatPlayers(chosen = devices): Promise<void> {
  devices = chosen;
  keepDevices(devices);
  useDevices(devices);
  // Where storage is refused, the first page has said so.
  writeRecord(RECORD, known).catch(() => {});
  await (await remote()).seat(localPlayers());
}

export function editPlayer(index: number, changes: Partial<Identity>): void {
  known = known.map((each, at) => (at === index ? { ...each, ...changes } : each));
  if (room) seatPlayers();
}

export const canAddPlayer = () =>
  room?.view?.phase === "lobby" && (devices.length === 0 || room.view.people.length < MOST_PLAYERS);

export async function addPlayer(device: Device): Promise<void> {
  if (canAddPlayer() && devices.length < MOST_PLAYERS && !devices.includes(device))
    await seatPlayers([...devices, device]);
}

export async function removePlayer(index: number): Promise<void> {
  known.push(...known.splice(index, 1));
  await seatPlayers(devices.toSpliced(index, 1));
}
