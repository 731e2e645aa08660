// One browser at one table: its socket, its seats, and what it asks of the server.

import { signal } from "@preact/signals";
import { api, atTable, Refused } from "../lib/api";
import { LiveChannel, type LiveMessage } from "../lib/liveChannel";
import { savedTable, saveTable, takeExpectedVisitor, tokensAt } from "../lib/savedTables";
import type { Note, Problem, Update } from "../lib/schema";
import { ReconnectingSocket } from "../lib/socket";
import { Playback } from "./playback";

type Message = Update | LiveMessage | ({ type: "refusal" } & Problem);

/** If the socket has not told of an acknowledged move by then, it is dead. */
const ECHO_MS = 2500;
/** Refusals that hold up a bot or a scene, and that answer nothing which we sent. */
const HINDRANCES = ["storage", "busy"];

export class TableClient {
  readonly table = signal<Update>();
  readonly notes = signal<Note[]>([]);
  /** When the turn timer runs out. */
  readonly deadline = signal<number | null>(null);
  /** Why the table is not going on by itself. */
  readonly hindrance = signal<Refused>();
  /** When this device last sent a move. */
  readonly movedAt = signal(0);
  /** It outlasts the chat's panel, but not a change of seats. */
  readonly chatDraft = signal("");
  readonly playback = new Playback(() => document.hidden);
  readonly socket: ReconnectingSocket<Message>;
  readonly live: LiveChannel;
  refusal?: Refused;
  onNote?: (note: Note) => void;
  private readonly sending = signal(false);
  private readonly acknowledged = signal(0);
  /** Whether one of this device's visitors is at the screen, and not its chosen regular. */
  visiting: boolean;
  /** The token with which this device is the host. */
  host?: string;
  /** The tokens that the socket has shown, and the one that it is to look through. */
  private shown: string[] = [];
  private wanted?: string;
  private bySeat = new Map<number | null, string | undefined>();
  private hadSeat = false;
  private curtained = false;

  constructor(
    readonly id: string,
    readonly watching: boolean,
    visiting = false,
  ) {
    this.visiting = takeExpectedVisitor(id) || visiting;
    this.socket = new ReconnectingSocket<Message>(
      `tables/${id}/live`,
      () => this.tokensToShow(),
      (message) => this.hear(message),
    );
    this.live = new LiveChannel(this.socket, () => this.version);
  }

  get ownToken(): string | null {
    return this.tokenOf(this.table.value?.seat ?? null);
  }

  tokenOf(seat: number | null): string | null {
    return (seat !== null && this.bySeat.get(seat)) || null;
  }

  /** The token with which this device may run the table: the host's, or while they are away ours. */
  get inCharge(): string | null {
    return this.host ?? (this.table.value?.host_away ? this.ownToken : null);
  }

  /** Whether this device had a seat, and has none now. */
  get lostSeat(): boolean {
    const held = savedTable(this.id).tokens.some((token) => this.shown.includes(token));
    return (held || this.hadSeat) && this.table.value?.own_seats.length === 0;
  }

  get asSeat() {
    return atTable(this.id, this.ownToken);
  }

  get asHost() {
    return atTable(this.id, this.host);
  }

  private get version(): number {
    return this.table.value?.version ?? -1;
  }

  /** Whether the board shows the present position, with nothing of ours on its way. */
  get ready(): boolean {
    const current = this.version >= this.acknowledged.value;
    return current && !this.sending.value && this.playback.caughtUp;
  }

  close(): void {
    this.socket.close();
    this.playback.stop();
  }

  /** After someone has sat down or stood up here, or has said who they are. */
  reseat(visiting = this.visiting): void {
    [this.visiting, this.wanted, this.hadSeat] = [visiting, undefined, false];
    this.socket.connect();
  }

  /** Look through another of this device's seats. */
  sit(seat: number): void {
    this.wanted = this.bySeat.get(seat);
    this.socket.send({ type: "sit", seat });
  }

  /** The turn timer waits while the curtain is down. */
  curtain(down: boolean): void {
    this.curtained = down;
    this.socket.send({ type: "curtain", down });
  }

  hurry(): void {
    this.playback.hurry();
    this.socket.send({ type: "hurry" });
  }

  /** The end of a link that opens this seat in another browser. It never has a device's token. */
  async seatLink(): Promise<string[]> {
    const token = this.ownToken ?? this.host ?? this.shown[0];
    const { tokens, host } = savedTable(this.id);
    if (!token) return [];
    if (token === host) return ["seat", "-", host];
    if (tokens.includes(token)) return ["seat", token, ...(host ? [host] : [])];
    return ["seat", (await api("post", "/api/tables/{id}/token", atTable(this.id, token))).token];
  }

  async play(moves: string[]): Promise<boolean> {
    if (!this.ready) return false;
    this.sending.value = true;
    this.movedAt.value = performance.now();
    this.playback.stop();
    try {
      let { version } = this;
      for (const [at, move] of moves.entries()) {
        const request = {
          ...this.asSeat,
          body: { version, move, ...(at > 0 && { joined: true }) },
        };
        ({ version } = await api("post", "/api/tables/{id}/moves", request));
        this.expect(version);
      }
      return true;
    } catch (error) {
      if (error instanceof Refused && error.status === 409) this.socket.connect();
      throw error;
    } finally {
      this.sending.value = false;
    }
  }

  private tokensToShow(): string[] {
    const all = this.watching ? [] : tokensAt(this.id, this.visiting);
    this.shown = all.sort(
      (one, other) => Number(other === this.wanted) - Number(one === this.wanted),
    );
    return this.shown;
  }

  private expect(version: number): void {
    this.acknowledged.value = version;
    setTimeout(() => {
      if (this.socket.state.value === "open" && this.version < version) this.socket.connect();
    }, ECHO_MS);
  }

  private hear(message: Message): void {
    if (message.type === "refusal") {
      this.refusal = new Refused(message, 0);
      if (HINDRANCES.includes(message.code)) this.hindrance.value = this.refusal;
      else this.live.refused(message.code, message.details);
    } else if (message.type === "state") {
      this.take(message);
    } else {
      this.live.hear(message);
    }
  }

  /** Whoever loses a seat or their socket is sent all notes afresh, and must not miss the latest. */
  private missed(all: Note[]): Note[] {
    const known = this.notes.value;
    const same = JSON.stringify(all.at(-1)) === JSON.stringify(known.at(-1));
    return this.table.value && (!same || all.length > known.length) ? all.slice(-1) : [];
  }

  /** A socket that was still connecting has dropped our request for another seat. */
  private askAgain({ seat, seat_by_token }: Update): void {
    const wanted = seat_by_token[this.shown.indexOf(this.wanted ?? "")] ?? seat;
    if (wanted !== seat) this.socket.send({ type: "sit", seat: wanted });
  }

  private takeSeats({ own_seats, seat_by_token, host_token }: Update): void {
    const tokenOf = (seat: number) => this.shown[seat_by_token.indexOf(seat)];
    this.bySeat = new Map(own_seats.map((seat) => [seat, tokenOf(seat)]));
    this.host = this.shown[host_token ?? -1];
    this.hadSeat ||= own_seats.length > 0;
    if (own_seats.length > 0 && `${own_seats}` !== `${savedTable(this.id).ownSeats}`)
      saveTable(this.id, { ownSeats: own_seats });
  }

  private take(update: Update): void {
    const { fresh, notes, seconds_left } = update;
    if (fresh || update.version !== this.version) this.live.clear();
    if (fresh) this.acknowledged.value = 0;
    if (fresh) this.askAgain(update);
    if (fresh && this.curtained) this.curtain(true);
    const news = fresh ? this.missed(notes) : notes;
    if (update.seat !== this.table.value?.seat) this.chatDraft.value = "";
    this.takeSeats(update);
    this.table.value = update;
    this.hindrance.value = undefined;
    this.notes.value = fresh ? notes : [...this.notes.value, ...notes];
    this.deadline.value = seconds_left === null ? null : Date.now() + seconds_left * 1000;
    for (const note of news) this.onNote?.(note);
    this.playback.take(update);
  }
}
