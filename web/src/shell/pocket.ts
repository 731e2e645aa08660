// The tables that this browser knows, with the tokens of its seats.
import { Kept } from "./kept";
import type { Position } from "./schema";

export type Glance = Pick<
  Position,
  "game" | "seats" | "started" | "over" | "exhibit" | "to_move" | "scores" | "winners"
>;

export interface Ticket {
  tokens: string[];
  host?: string;
  visited: number;
  /** How many events of the log have been seen here. */
  seen?: number;
  /** In a guided game: the tips that have been shown. */
  tips?: string[];
  ownSeats?: number[];
  glance?: Glance;
}

export const pocket = new Kept<Record<string, Ticket | undefined>>("tables", {});

export function ticketOf(id: string): Ticket {
  const all = pocket.get();
  return (Object.hasOwn(all, id) && all[id]) || { tokens: [], visited: 0 };
}

export function punch(id: string, change: Partial<Ticket>): void {
  pocket.set({ [id]: { ...ticketOf(id), visited: Date.now(), ...change } });
}

export function addTokens(id: string, tokens: (string | null)[], host?: string): void {
  const held = ticketOf(id);
  const all = new Set([...tokens.filter((token) => token !== null), ...held.tokens]);
  punch(id, { tokens: [...all], host: host || held.host });
}

export function forget(id: string): void {
  pocket.set({ [id]: undefined });
}

export function glanceAt(position: Position): Glance {
  const { game, seats, started, over, exhibit, to_move, scores, winners } = position;
  return { game, seats, started, over, exhibit, to_move, scores, winners };
}
