import type { BotLevel, Seat, Viewer } from "../game.ts";
import type { Status } from "../protocol/snapshot.ts";
import type { Ending } from "../record/ending.ts";
import type { Parcel } from "./outbox.ts";

/** What a table knows of a person. Their `Player` holds the original. */
export interface Profile {
  readonly id: string;
  readonly name: string;
}

export interface Person {
  kind: "person";
  profile: Profile;
}

export type Occupant = { kind: "free" } | { kind: "bot"; name: string; level: BotLevel } | Person;

/** One wait for one seat. It lasts until that seat moves or is no longer awaited. */
export interface Turn {
  readonly seat: Seat;
  /** The move count at which it began, which also tells one of a seat's turns from the next. */
  readonly from: number;
}

export interface Play {
  readonly start: object;
  /** A cache of what replaying the log gives, good while the game's `stateVersion` is this one. */
  state: object;
  stateVersion: number;
  moveCount: number;
  /** Ascending by seat, and empty once the game is over. */
  turns: Turn[];
  /** When the bots next look at the game. */
  botsAt: number | null;
  ending: Ending | null;
}

/** Everything about one game but its log, as plain JSON. */
export interface Table {
  readonly id: string;
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: object;
  readonly secondsPerMove: number | null;
  readonly autoStart: boolean;
  rev: number;
  changedAt: number;
  /** A player's id. */
  host: string;
  seats: Occupant[];
  play: Play | null;
  /** What is owed to each player, by id. */
  outbox: Record<string, Parcel>;
}

export function statusOf({ play }: Table): Status {
  if (!play) return "open";
  return play.turns.length > 0 ? "playing" : "over";
}

export function isFull(table: Table): boolean {
  return table.seats.every(({ kind }) => kind !== "free");
}

export function seatOf(table: Table, playerId: string | null): Viewer {
  const seat = table.seats.findIndex((one) => one.kind === "person" && one.profile.id === playerId);
  return seat < 0 ? null : seat;
}

export function peopleAt(table: Table): { seat: Seat; person: Person }[] {
  return table.seats.flatMap((person, seat) =>
    person.kind === "person" ? [{ seat, person }] : [],
  );
}

export function turnOf(table: Table, seat: Viewer): Turn | undefined {
  return table.play?.turns.find((turn) => turn.seat === seat);
}

export function namesAt(table: Table): string[] {
  return table.seats.map((one) => {
    if (one.kind === "free") return "";
    return one.kind === "bot" ? one.name : one.profile.name;
  });
}
