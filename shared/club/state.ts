import type { Outbox } from "../outbox.ts";
import type { Outcome } from "../outcome.ts";
import type { HouseTerms, Wants } from "../protocol/club.ts";
import type { Presence, Status } from "../protocol/snapshot.ts";
import type { Random } from "../random.ts";
import type { Refusal } from "../refusal.ts";
import type { Meeting } from "../seating/waiter.ts";
import type { TableOrder } from "../table/organised.ts";
import type { Profile } from "../table/state.ts";
import type { ClubOwed } from "./news.ts";
import type { Here } from "./night/attendance.ts";
import type { Night, NightReminder } from "./night/night.ts";
import type { League } from "./seasons.ts";
import type { ClubWebhook } from "./webhook/posts.ts";

export interface Member {
  /** Names them in answers, results and ratings. */
  readonly n: number;
  profile: Profile;
  organiser: boolean;
  wants: Wants;
  /** Their place in the queue: when they asked for a game, or last became free for one. */
  since: number;
  /** A stand-in has replaced them, or they never came to their table, and they have not been back. */
  away: boolean;
  /** Whom they met in their last few games, the latest first. */
  recent: readonly Meeting<number>[];
  /** The id of their latest request to the queue. */
  request?: string;
  here?: Here;
  /** The id of their latest request at a game night. */
  nightRequest?: string;
}

/** Someone who has left or was removed. `n` is the number that they had as a member. */
interface Former extends Pick<Profile, "id" | "name"> {
  readonly n: number;
}

export type ClubSeat =
  | { readonly kind: "bot" }
  /** `member` may be a former one, and is `null` for someone whom the club has forgotten. */
  | { readonly kind: "person"; readonly member: number | null; readonly presence: Presence };

/** What one table is played on. */
export type TableTerms = Pick<
  HouseTerms,
  "game" | "options" | "secondsPerMove" | "bankSeconds" | "botLevel"
>;

/** A table of the club's that has not ended, as it last reported itself. */
export interface ClubTable {
  readonly id: string;
  readonly terms: TableTerms;
  readonly openedAt: number;
  status: Exclude<Status, "over">;
  seats: readonly ClubSeat[];
  /** The id of each seat's player, so that one who leaves the club and joins again is known to be busy. */
  players: readonly (string | null)[];
  /** The members who spent a `once` on it, and get that back if it never begins. */
  readonly once: readonly number[];
  /** What the table is to be told, until it has answered. */
  order: TableOrder | null;
  /** The revision of its latest report. */
  rev: number;
}

export interface ClubResult {
  /** The table's id. */
  readonly id: string;
  readonly game: string;
  readonly openedAt: number;
  readonly endedAt: number;
  readonly seats: readonly ClubSeat[];
  readonly outcome: Outcome;
}

/** Everything about one club, as plain JSON. */
export interface ClubState {
  readonly id: string;
  rev: number;
  name: string;
  terms: HouseTerms;
  /** Counts the changes to the name and terms. */
  termsRev: number;
  /** What a stranger needs besides the id, once an organiser has replaced the link. */
  key: string | null;
  /** When a member last did anything here, or a game ended. */
  activeAt: number;
  /** In the order of their joining. */
  members: Member[];
  nextMember: number;
  /** Their games still count, and they come back to their number and record. The latest last. */
  former: readonly Former[];
  barred: readonly Former[];
  /** A result counts only while its table is here, and takes it away, so it counts once. */
  tables: ClubTable[];
  /** The latest last. */
  results: readonly ClubResult[];
  league: League;
  /** When time alone may next open a table. */
  seatingAt: number | null;
  night: Night | null;
  nightReminder: NightReminder | null;
  webhook: ClubWebhook | null;
  outbox: Outbox<ClubOwed>;
  /** It is gone for everyone, and is erased once its outbox is empty. */
  closed: boolean;
}

/** A copy of a club that a command changes, and that a refusal throws away. */
export interface ClubDraft {
  readonly before: ClubState;
  readonly club: ClubState;
  readonly now: number;
  readonly random: Random;
}

export type ClubCommand = (draft: ClubDraft) => Refusal | void;

export function memberOf({ members }: ClubState, player: string | null): Member | undefined {
  return members.find(({ profile }) => profile.id === player);
}

export function memberNumbered({ members }: ClubState, n: number | null): Member | undefined {
  return members.find((member) => member.n === n);
}

export function formerOf({ former }: ClubState, player: string): Former | undefined {
  return former.find(({ id }) => id === player);
}

export function memberIn(seat: ClubSeat): number | null {
  return seat.kind === "person" ? seat.member : null;
}
