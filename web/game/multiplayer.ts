// The open room, in the game's worker. It outlives a session, since a change of city starts another.
// Import only types here: Safari runs a worker's main script a second time if a module that it loads imports it.
import type { PyodideAPI } from "pyodide";
import type { FromRoom, Identity, Match, ToRoom } from "../common/room";
import type { Context } from "./context";
import type { Saves } from "./saves";
import type { App, Session } from "./session";

/** `gta.host.browser.multiplayer`. */
interface Host {
  PageRoom(me: string, hosting: boolean, send: (peer: string, reliable: boolean, data: Uint8Array) => void): PageRoom;
}

/** `gta.host.browser.multiplayer.PageRoom`. */
interface PageRoom {
  attach(app: App, saves: unknown, source: string): void;
  hold(...words: number[]): void;
  ticked(): boolean;
  connected(peer: string): void;
  disconnected(peer: string): void;
  received(peer: string, data: Uint8Array): void;
  seat(players: string): void;
  choose(match: string): string;
  start(): string;
  rematch(): string;
  to_lobby(): void;
  say(text: string): void;
  go_on_alone(): void;
  leave(): void;
  view(): string;
  status(): string;
  destroy(): void;
}

const POLL_TICKS = 6;

export class Multiplayer {
  private readonly host: Host;
  private current: { room: PageRoom; port: MessagePort; told: string } | undefined;
  private ticks = 0;

  constructor(
    private readonly context: Context,
    private readonly saves: Saves,
    pyodide: PyodideAPI,
    private readonly failed: (error: unknown) => void,
  ) {
    this.host = pyodide.pyimport("gta.host.browser.multiplayer");
    context.onSession((session) => (session.start.room ? this.attach(session) : this.leave()));
    context.onTick(() => this.ticked());
  }

  /** The next session that is started for a room shows it. Packets go straight between `port` and Python. */
  open(me: string, hosting: boolean, port: MessagePort): void {
    this.leave();
    const room = this.host.PageRoom(me, hosting, (peer, reliable, data) => {
      port.postMessage(["send", peer, reliable, data] satisfies FromRoom, [data.buffer]);
    });
    this.current = { room, port, told: "" };
    port.onmessage = ({ data: message }: MessageEvent<ToRoom>) => {
      try {
        if (message[0] === "received") room.received(message[1], message[2]);
        else room[message[0]](message[1]);
      } catch (error) {
        this.failed(error);
      }
    };
  }

  /** The players at this screen, in the order of their input words. */
  seat(players: Identity[]): void {
    this.act((room) => room.seat(JSON.stringify(players)));
  }

  /** This and the next two give the reason if they are refused. */
  choose(match: Match): string | undefined {
    return this.act((room) => room.choose(JSON.stringify(match)));
  }

  start(): string | undefined {
    return this.act((room) => room.start());
  }

  rematch(): string | undefined {
    return this.act((room) => room.rematch());
  }

  toLobby(): void {
    this.act((room) => room.to_lobby());
  }

  say(text: string): void {
    this.act((room) => room.say(text));
  }

  goOnAlone(): void {
    this.current?.room.go_on_alone();
    this.leave();
  }

  leave(): void {
    if (!this.current) return;
    const { room, port } = this.current;
    this.current = undefined;
    port.onmessage = null;
    room.leave();
    room.destroy();
    port.postMessage(["closed"] satisfies FromRoom);
  }

  get isOpen(): boolean {
    return Boolean(this.current);
  }

  status(): object {
    return this.current ? { room: JSON.parse(this.current.room.status()) } : {};
  }

  private attach(session: Session): void {
    session.onWords = (words) => this.current?.room.hold(...words);
    this.act((room) => room.attach(session.app, this.saves.current, session.start.room ?? ""));
  }

  /** Loading a save takes the screen from the match, and so leaves the room. */
  private ticked(): void {
    if (this.current?.room.ticked() === false) this.leave();
    if (++this.ticks % POLL_TICKS === 0) this.report();
  }

  private act<T>(action: (room: PageRoom) => T): T | undefined {
    const result = this.current && action(this.current.room);
    this.report();
    this.context.redraw();
    return result;
  }

  private report(): void {
    if (!this.current) return;
    const view = this.current.room.view();
    if (view !== this.current.told) this.current.port.postMessage(["view", JSON.parse(view)] satisfies FromRoom);
    this.current.told = view;
  }
}
