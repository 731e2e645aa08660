import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api, Refused } from "../lib/api";
import { remember, remove } from "../lib/regulars";
import { addTokens, savedTable } from "../lib/savedTables";
import type { Note, Update } from "../lib/schema";
import { TableClient } from "./client";

vi.mock("../lib/api", async (original) => ({ ...(await original<object>()), api: vi.fn() }));

/** The browser's socket, with the server's end in the test's hands. */
class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent: { type: string }[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor(
    readonly url: URL,
    readonly protocols: string[],
  ) {
    sockets.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }

  tell(message: object) {
    this.readyState = FakeSocket.OPEN;
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

interface Call {
  id: string;
  token?: string;
  body?: object;
  answer(data: object): Promise<unknown>;
  refuse(code: string, status: number): Promise<unknown>;
}

let sockets: FakeSocket[];
let calls: Call[];
let tables = 0;
const socket = () => sockets.at(-1) as FakeSocket;
const call = (at = -1) => calls.at(at) as Call;
const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const chat = (text: string): Note => ({ kind: "chat", name: "Bo", text });

function update(version: number, more: Partial<Update> = {}) {
  const empty = { events: [], notes: [], frames: [], seconds_left: null };
  const { own_seats = [0] } = more;
  const seats = { seat: 0, seats: [], own_seats, seat_by_token: own_seats, host_token: null };
  return { type: "state", version, fresh: false, ...seats, ...empty, ...more };
}
const greeting = (version: number, more: Partial<Update> = {}) =>
  update(version, { fresh: true, ...more });

function open(tokens = ["ann"], watching = false) {
  const id = `table-${tables++}`;
  addTokens(id, tokens);
  const client = new TableClient(id, watching);
  socket().tell(greeting(5, { own_seats: tokens.map((_, seat) => seat) }));
  return client;
}

/** Ann and Bo at one device, which looks through Bo's seat. */
function shared() {
  const client = open(["ann", "bo"]);
  client.sit(1);
  socket().tell(greeting(5, { seat: 1, own_seats: [0, 1] }));
  socket().sent = [];
  return client;
}

beforeEach(() => {
  vi.useFakeTimers();
  [sockets, calls] = [[], []];
  const events = { addEventListener() {}, removeEventListener() {} };
  const location = { href: "http://127.0.0.1/" };
  const browser = { ...events, document: events, location, WebSocket: FakeSocket };
  for (const [name, value] of Object.entries(browser)) vi.stubGlobal(name, value);
  const held = (_: string, __: string, request: TableClient["asSeat"] & { body?: object }) =>
    new Promise((resolve, reject) =>
      calls.push({
        id: request.params.path.id,
        token: request.headers.Authorization?.replace("Bearer ", ""),
        body: request.body,
        answer(data) {
          resolve(data);
          return wait();
        },
        refuse(code, status) {
          reject(new Refused({ code, reason: code, details: {} }, status));
          return wait();
        },
      }),
    );
  vi.mocked(api).mockImplementation(held as never);
});

afterEach(() => {
  vi.clearAllTimers();
  vi.unstubAllGlobals();
});

test("a move that is answered before the socket tells of it keeps the board waiting", async () => {
  const client = open();
  const played = client.play(["buy"]);
  expect(call()).toMatchObject({ token: "ann", body: { version: 5, move: "buy" } });
  await call().answer({ version: 6 });
  expect([await played, client.ready]).toEqual([true, false]);
  socket().tell(update(6));
  expect(client.ready).toBe(true);
});

test("an answer that comes after the socket has moved on changes nothing", async () => {
  const client = open();
  client.play(["buy"]);
  socket().tell(update(6));
  socket().tell(update(7));
  expect(client.ready).toBe(false);
  await call().answer({ version: 6 });
  await wait(3000);
  expect([client.ready, client.table.value?.version, sockets.length]).toEqual([true, 7, 1]);
});

test("a double click sends one move", async () => {
  const client = open();
  client.play(["buy"]);
  expect([await client.play(["buy"]), calls.length]).toEqual([false, 1]);
});

test("several moves go in turn, each with the version that the last one made", async () => {
  const played = open().play(["load", "sell", "done"]);
  await call().answer({ version: 6 });
  expect(call().body).toEqual({ version: 6, move: "sell", joined: true });
  const refused = expect(played).rejects.toThrow("not-now");
  await call().refuse("not-now", 422);
  await refused;
  expect([calls.length, sockets.length]).toEqual([2, 1]);
});

test("a stale move fetches the position anew", async () => {
  const client = open();
  client.play(["buy"]).catch(() => {});
  await call().refuse("stale", 409);
  expect(sockets.length).toBe(2);
  socket().tell(greeting(8));
  expect([client.ready, client.table.value?.version]).toEqual([true, 8]);
});

test("a socket that never tells of an answered move is replaced, and then ignored", async () => {
  const client = open();
  client.play(["buy"]);
  await call().answer({ version: 6 });
  await wait(2500);
  socket().tell(greeting(7));
  sockets[0]?.tell(update(6));
  expect([sockets.length, client.table.value?.version, client.ready]).toEqual([2, 7, true]);
});

test("a server that comes back with an older position can be played on", async () => {
  const client = open();
  client.play(["buy"]);
  await call().answer({ version: 6 });
  socket().onclose?.({ code: 1006 });
  expect(client.socket.state.value).toBe("lost");
  await wait(250);
  socket().tell(greeting(5));
  expect([sockets.length, client.socket.state.value, client.ready]).toEqual([2, "open", true]);
});

test("a socket that looks open and answers no ping is replaced", async () => {
  open();
  await wait(15_000);
  expect(sockets.length).toBe(1);
  await wait(5250);
  expect(sockets.length).toBe(2);
});

test("a refused socket keeps the reason and the tokens, and is not tried again", async () => {
  const client = open();
  socket().tell({ type: "refusal", code: "no-game", reason: "", details: { game: "pig" } });
  socket().onclose?.({ code: 1008 });
  await wait(60_000);
  expect([client.socket.state.value, client.refusal?.problem.code]).toEqual(["refused", "no-game"]);
  expect([sockets.length, savedTable(client.id).tokens]).toEqual([1, ["ann"]]);
});

test("an answer that comes after the page was left opens no socket", async () => {
  const client = open();
  client.play(["buy"]);
  client.close();
  await call().answer({ version: 6 });
  await wait(60_000);
  expect(sockets.length).toBe(1);
});

test("two tables share neither moves, tokens nor positions", () => {
  const [one, other] = [open(["ann"]), open(["bo"])];
  one.play(["buy"]);
  socket().tell(update(9));
  expect(calls).toMatchObject([{ id: one.id, token: "ann" }]);
  expect(sockets.map(({ protocols }) => protocols[1])).toEqual(["token.ann", "token.bo"]);
  expect([one.table.value?.version, other.table.value?.version, other.ready]).toEqual([5, 9, true]);
});

test("a player who watches offers no token", () => {
  const client = open(["ann"], true);
  expect([socket().protocols, client.ownToken]).toEqual([["stube"], null]);
});

test("after a reconnection the latest missed note is told, and no note twice", () => {
  const client = open();
  const told: string[] = [];
  client.onNote = ({ text }) => told.push(text);
  socket().tell(update(5, { notes: [chat("a")] }));
  socket().tell(greeting(5, { notes: [chat("a")] }));
  socket().tell(greeting(5, { notes: ["a", "b", "c"].map(chat) }));
  expect([told, client.notes.value.length]).toEqual([["a", "c"], 3]);
});

test("a full disk is shown until the table goes on", () => {
  const client = open();
  socket().tell({ type: "refusal", code: "storage", reason: "", details: {} });
  expect(client.hindrance.value?.problem.code).toBe("storage");
  socket().tell(update(6));
  expect(client.hindrance.value).toBeUndefined();
});

test("after a change of seats, moves and new sockets use that seat's token", () => {
  const client = shared();
  client.play(["buy"]);
  client.socket.connect();
  expect([call().token, socket().protocols]).toEqual(["bo", ["stube", "token.bo", "token.ann"]]);
});

test("a revoked token is passed over", () => {
  const client = open(["old", "bo"]);
  socket().tell(greeting(5, { seat: 1, own_seats: [1], seat_by_token: [null, 1] }));
  expect([client.ownToken, client.lostSeat]).toEqual(["bo", false]);
});

test("a change of seats while the socket is being replaced is made on the new one", () => {
  const client = shared();
  client.socket.connect();
  client.sit(0);
  const both = { own_seats: [0, 1], seat_by_token: [1, 0] };
  socket().tell(greeting(5, { seat: 1, ...both }));
  expect(socket().sent).toEqual([{ type: "sit", seat: 0 }]);
  socket().tell(greeting(5, { seat: 0, ...both }));
  expect([socket().sent.length, client.ownToken]).toEqual([1, "ann"]);
});

test("a link to a regular's seat has a token of its own, never their device's", async () => {
  remember({ id: "mia", name: "Mia", named: true, colour: 0, shape: 0, child: false }, "device");
  const link = open([]).seatLink();
  await call().answer({ token: "made" });
  remove("mia");
  expect([call().token, await link]).toEqual(["device", ["seat", "made"]]);
});

test("nor has it one that the device no longer lists, such as the older of two", async () => {
  const mia = { id: "mia", name: "Mia", named: true, colour: 0, shape: 0, child: false };
  remember(mia, "older");
  const client = open([]);
  remember(mia, "newer");
  const link = client.seatLink();
  remove("mia");
  expect(calls.map(({ token }) => token)).toEqual(["older"]);
  await call().answer({ token: "made" });
  expect(await link).toEqual(["seat", "made"]);
});
