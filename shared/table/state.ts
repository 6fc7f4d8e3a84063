import type { AvatarCode } from "../avatars.ts";
import type { BotLevel, PlanForecast, Seat, Viewer } from "../game.ts";
import type { Outbox } from "../outbox.ts";
import type { Ending, Outcome } from "../outcome.ts";
import type { Presence, Status } from "../protocol/snapshot.ts";
import type { Pause } from "./agreements/pause.ts";
import type { FailedProposal, Proposal } from "./agreements/proposals.ts";
import type { KeptOut } from "./lobby/keeping-out.ts";
import type { Check } from "./lobby/ready-check.ts";
import type { OutboxEntry } from "./notifications/outbox.ts";
import type { Organiser } from "./organised.ts";
import type { Clock } from "./time/clock.ts";
import type { Rest } from "./time/rest.ts";

/** What a table knows of a person. Their `Player` holds the original, and sends each new revision. */
export interface Profile {
  readonly id: string;
  readonly rev: number;
  readonly name: string;
  readonly rest: Rest;
  readonly reachable: boolean;
  /** A turn is mailed to them unless they look at it, so their `Player` must hear when they do. */
  readonly mailedUnlessSeen?: boolean;
  /** The tag of the language that their notifications are written in. English without one. */
  readonly language?: string;
  readonly avatar?: AvatarCode;
  /** It is a bot account: it holds a seat and has a clock as a person does, but has no say at the table. */
  readonly bot?: true;
  /** The devices most lately signed out, whose sockets must close. */
  readonly signedOut: readonly string[];
}

/** The player id of a seat whose owner no longer exists. */
export const NOBODY = "";

/** Something that became of a plan, which its owner has yet to read. */
export type PlanNote =
  | { readonly kind: "dropped"; readonly dropped: object }
  | { readonly kind: "refused" | "set-aside" }
  /** As schema 1 stored it, or `null` once a player whom it might name has been erased. */
  | { readonly kind: "text"; readonly text: string | null };

export const NO_PLANNING = { plan: null, planNote: null };

export interface Person {
  readonly kind: "person";
  profile: Profile;
  presence: Presence;
  /** While they are `invited`: the id of whoever asked them, and whether by opening a rematch. */
  invitation?: { readonly by: string; readonly rematch: boolean };
  plan: object | null;
  planNote: readonly PlanNote[] | null;
  /** Worked out from the plan, and gone with it. */
  forecast?: PlanForecast;
  /** The move count at which their standing order was last found to call for nothing. */
  orderIdleAt?: number;
  /** The move count at which they last saved a plan, and so had caught up. */
  plannedAt?: number;
  /** Milliseconds in their bank when their last turn ended. Until one has, the bank is full. */
  bank?: number;
  /** Deadlines missed in a row. */
  misses: number;
  /** At a strangers' table, they have agreed to more than set phrases. `false` once they take that back. */
  freeChat?: boolean;
  /** Their browser's share of the deal. */
  entropy: string | null;
  /** The key with which someone else may take the seat over. */
  offer: string | null;
  /** The key that was given to those who asked for a seat. It counts while it is the `offer`. */
  sharedOffer?: string;
  /** The ids of those from whom the seat was taken over, who have seen its hand. */
  formerly: readonly string[];
}

export interface Bot {
  readonly kind: "bot";
  readonly name: string;
  readonly level: BotLevel;
  /** In a rematch, it plays for whoever resigned this seat, and gives way if they come after all. */
  readonly forResigner?: Seat;
}

export type Occupant = { kind: "free" } | Bot | Person;

/** One wait for one seat. It lasts until that seat moves or is no longer awaited. */
export interface Turn {
  readonly seat: Seat;
  /** The move count at which it began, which also tells one of a seat's turns from the next. */
  readonly from: number;
  /** `null` while a bot has the move. */
  readonly clock: Clock | null;
  /** The time ran out, and a bot is finishing the turn. */
  readonly missed: boolean;
  readonly nudged: boolean;
  /** How often an opponent has given it more time. */
  readonly extensions?: number;
}

export interface Play {
  readonly start: object;
  /** A cache of what replaying the log gives, good while the game's `stateVersion` is this one. */
  state: object;
  stateVersion: number;
  moveCount: number;
  /** Ascending by seat, and empty once the game is over. */
  turns: readonly Turn[];
  /** When the bots next look at the game. */
  botsAt: number | null;
  /** When standing orders are next worked out. */
  ordersAt: number | null;
  /** The index of each seat's last move in person, or -1. The next move fills it in from the log. */
  lastInPerson?: readonly number[];
  proposal?: Proposal;
  /** At most one for each seat and kind, the latest last. */
  failedProposals?: readonly FailedProposal[];
  pause?: Pause;
  /** No clock runs before this: the end of a pause, or of the notice that follows one. */
  clocksFrom?: number;
  ending: Ending | null;
  /** Worked out once, when the game ends. */
  outcome: Outcome | null;
}

/** Everything about one game but its log and its talk, as plain JSON. */
export interface TableState {
  readonly id: string;
  readonly game: string;
  readonly rulesVersion: number;
  /** What the host called it. It goes with the account of the player who wrote it. */
  name?: { readonly text: string; readonly by: string };
  readonly options: object;
  readonly secondsPerMove: number | null;
  /** What each person's bank holds at first, and at most. `secondsPerMove` is then the increment. */
  readonly bankSeconds?: number;
  /** Counts the changes to the name, rules, pace and number of seats. */
  termsRev?: number;
  readonly autoStart: boolean;
  readonly readyCheck?: boolean;
  /** A public queue brought its people together, here or at a table that this one follows. */
  readonly strangers?: true;
  readonly createdAt: number;
  /** Decides the deal, and is a secret until the game is over. */
  readonly seed: string;
  readonly seedHash: string;
  rev: number;
  talkRev: number;
  /** When a move was last made, or someone came or went. */
  changedAt: number;
  /** The end of the last recorded outage that the table has made up for. */
  upSince?: number;
  /** A player's id, or `NOBODY` at a table that has an organiser. */
  host: string;
  /** It chose who plays, so no seat is ever given to anyone else. */
  readonly organiser?: Organiser;
  /** The ids of those for want of whom an organiser's table closed. */
  missing?: readonly string[];
  seats: Occupant[];
  play: Play | null;
  rematch: { readonly id: string; readonly status: "open" | "begun" } | null;
  /** The id of the table whose rematch this is. */
  previous: string | null;
  /** Who gave up a seat that was kept for them, while this is a lobby. */
  declined: readonly Pick<Profile, "id" | "name">[];
  /** The ids of those whose seats the host freed, and who have taken no other. */
  removed: readonly string[];
  keptOut?: readonly KeptOut[];
  /** The ids of those who have asked for a seat that frees up. */
  seatRequests?: readonly string[];
  /** The ready check that is running. */
  check?: Check;
  /** It is gone for everyone, and is erased once its outbox is empty. */
  closed: boolean;
  /** The update that is owed to each recipient. */
  outbox: Outbox<OutboxEntry>;
}

export interface Seated {
  readonly seat: Seat;
  readonly person: Person;
}

export function newPerson(profile: Profile, presence: Presence): Person {
  return {
    kind: "person",
    profile,
    presence,
    invitation: undefined,
    misses: 0,
    ...NO_PLANNING,
    plannedAt: undefined,
    freeChat: undefined,
    entropy: null,
    offer: null,
    formerly: [],
  };
}

/** They will never play on at this table. */
export function isGone({ presence, profile }: Person): boolean {
  return presence === "resigned" || profile.id === NOBODY;
}

export function statusOf({ play }: TableState): Status {
  if (!play) return "open";
  return play.turns.length > 0 ? "playing" : "over";
}

export function isUnfilled(occupant: Occupant): boolean {
  return (
    occupant.kind === "free" || (occupant.kind === "person" && occupant.presence === "invited")
  );
}

export function isFull(table: TableState): boolean {
  return !table.seats.some(isUnfilled);
}

export function hasFreeSeat(table: TableState): boolean {
  return table.seats.some(({ kind }) => kind === "free");
}

/** The seats in play that the host has offered to those who asked for one. */
export function sharedSeats(table: TableState): Seated[] {
  return peopleAt(table).filter(({ person }) => person.offer === person.sharedOffer);
}

/** Whether someone who asked for a seat could take one now. */
export function hasSeatToGive(table: TableState): boolean {
  if (statusOf(table) === "playing") return sharedSeats(table).length > 0;
  return !table.closed && hasFreeSeat(table);
}

/** Bots stand in for everyone, and do not play on by themselves. */
export function isShelved(table: TableState): boolean {
  return statusOf(table) === "playing" && presentAt(table).length === 0;
}

export function seatOf(table: TableState, playerId: string | null): Viewer {
  const seat = table.seats.findIndex((one) => one.kind === "person" && one.profile.id === playerId);
  return seat < 0 || playerId === NOBODY ? null : seat;
}

export function personIn(table: TableState, seat: Viewer): Person | undefined {
  const occupant = seat === null ? undefined : table.seats.at(seat);
  return occupant?.kind === "person" ? occupant : undefined;
}

export function personOf(table: TableState, playerId: string | null): Person | undefined {
  return personIn(table, seatOf(table, playerId));
}

/** The id of whoever asked an invited person. Schema 1 did not store it, and had only rematches. */
export function inviterOf(table: TableState, person: Person | undefined): string | undefined {
  return person?.presence === "invited" ? (person.invitation?.by ?? table.host) : undefined;
}

export function languageAt(table: TableState, playerId: string): string | undefined {
  return personOf(table, playerId)?.profile.language;
}

/** The host's, or at a table that has none, that of the first person seated. */
export function previewLanguage(table: TableState): string | undefined {
  return (personOf(table, table.host) ?? peopleAt(table)[0]?.person)?.profile.language;
}

export function peopleAt(table: TableState): Seated[] {
  return table.seats.flatMap((person, seat) =>
    person.kind === "person" ? [{ seat, person }] : [],
  );
}

export function isBotAccount(occupant: Occupant | undefined): boolean {
  return occupant?.kind === "person" && occupant.profile.bot === true;
}

export function isBot(occupant: Occupant): boolean {
  return occupant.kind === "bot" || isBotAccount(occupant);
}

/** `peopleAt`, without bot accounts. */
export function humansAt(table: TableState): Seated[] {
  return peopleAt(table).filter(({ person }) => !isBot(person));
}

/** The humans who play their own seats. */
export function presentAt(table: TableState): Seated[] {
  return humansAt(table).filter(({ person }) => person.presence === "here");
}

export function turnOf(table: TableState, seat: Viewer): Turn | undefined {
  return table.play?.turns.find((turn) => turn.seat === seat);
}

/** The turn in which a person is awaited, and no bot has taken over, named by where it began. */
export function runningTurn(table: TableState, seat: Viewer): number | null {
  const turn = turnOf(table, seat);
  return turn?.clock && !isPaused(table) ? turn.from : null;
}

export function isPaused({ play }: TableState): boolean {
  return play?.pause !== undefined;
}

/** Changes a seat's running turn, if it has one. */
export function amendTurn({ play }: TableState, seat: Seat, change: Partial<Turn>): void {
  if (play)
    play.turns = play.turns.map((turn) => (turn.seat === seat ? { ...turn, ...change } : turn));
}

export function entropyAt(table: TableState): (string | null)[] {
  return table.seats.map((one) => (one.kind === "person" ? one.entropy : null));
}
