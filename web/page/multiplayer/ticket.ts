// What a tab keeps over a reload, so that its players get their seats back. A browser may refuse the storage.
import * as z from "zod/mini";
import { DEVICE, type Device } from "./controls";

const TICKET = z.object({ code: z.string(), me: z.string(), hosting: z.boolean() });

export type Ticket = z.infer<typeof TICKET>;

const [ROOM, DEVICES] = ["room", "room-devices"];

function read<T>(key: string, schema: z.ZodMiniType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(sessionStorage.getItem(key) ?? ""));
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // A reload then joins as a newcomer does.
  }
}

export const readTicket = () => read(ROOM, TICKET);
export const keepTicket = (ticket: Ticket) => write(ROOM, ticket);
export const forgetTicket = () => write(ROOM, null);

export const readDevices = () => read(DEVICES, z.array(DEVICE)) ?? [];
export const keepDevices = (devices: Device[]) => write(DEVICES, devices);
