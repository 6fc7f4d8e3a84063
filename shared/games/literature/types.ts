import type { Seat, Viewer } from "../../game.ts";
import type { Card, Deck, HalfSuit } from "./cards.ts";

export interface Options {
  readonly deck: Deck;
  readonly claims: "any-time" | "own-turn";
  readonly misplaced: "opponents" | "void";
  readonly wrongClaimLosesTurn: boolean;
  readonly finish: "all" | "majority";
  /** `"facts"` records what the asks showed, and deduces nothing from it. */
  readonly notebook: boolean | "facts";
  readonly history: "full" | "recent";
}

export interface Start {
  readonly first: Seat;
  readonly hands: readonly (readonly Card[])[];
}

export type Team = 0 | 1;

export interface Ask {
  readonly kind: "ask";
  readonly of: Seat;
  readonly card: Card;
}

export interface Claim {
  readonly kind: "claim";
  readonly half: HalfSuit;
  /** Who is said to hold each card, lowest card first. */
  readonly holders: readonly Seat[];
}

export interface Pass {
  readonly kind: "pass";
  readonly to: Seat;
}

export type Move = Ask | Claim | Pass;

export interface Verdict extends Claim {
  /** Who really held each card. */
  readonly truth: readonly Seat[];
  /** `null` where the claim was void. */
  readonly winner: Team | null;
  /** Who was given the turn, if the claim cost it. */
  readonly turnTo: Seat | null;
}

export type Event = (Ask & { readonly hit: boolean }) | Verdict | Pass;

/** What lies open on the table. */
export interface PublicState {
  readonly options: Options;
  /** `null` once the game is over. */
  readonly turn: Seat | null;
  /** The half-suits still in play. */
  readonly open: readonly HalfSuit[];
  /** The winner of each half-suit that has been claimed. */
  readonly won: Readonly<Partial<Record<HalfSuit, Team | null>>>;
}

export interface State extends PublicState {
  /** Each is sorted, so that the order of its cards tells nothing. */
  readonly hands: readonly (readonly Card[])[];
  /** The seats that have held the turn, the most recent first. */
  readonly holders: readonly Seat[];
  readonly moveCount: number;
  /** The index of each seat's last move, and of the last ask: what `history: "recent"` goes by. */
  readonly lastMoves: readonly number[];
  readonly lastAsk: number;
}

export interface View extends PublicState {
  readonly seat: Viewer;
  readonly hand: readonly Card[];
  /** How many cards each seat holds. */
  readonly counts: readonly number[];
  /** Asks before this move are forgotten. */
  readonly asksFrom: number;
}

export interface Step {
  readonly state: State;
  readonly event: Event;
}

export interface PlannedAsk extends Omit<Ask, "kind"> {
  /** Made even if it is sure to miss. */
  readonly signal?: boolean;
}

export type PlannedClaim = Omit<Claim, "kind">;

/** Its parts are independent, and are played in this order on their owner's turn. */
export interface Plan {
  /** A standing instruction to ask for any card that an opponent is certain to hold. */
  readonly takeKnown?: boolean;
  /** A standing instruction to claim any half-suit that is certain, out of turn where that is allowed. */
  readonly claimCertain?: boolean;
  /** A standing instruction to notify the owner of each half-suit that becomes certain for their team. */
  readonly tellCertain?: boolean;
  /** After a miss, those that are left wait for the next turn. */
  readonly asks?: readonly PlannedAsk[];
  /** Made once every ask has won its card. */
  readonly claim?: PlannedClaim;
  /** Who gets the turn if the owner has no cards. */
  readonly passTo?: Seat;
  /** The card that the plan has just asked for, kept until the claim has heard the answer. */
  readonly asked?: Card;
}

export type SkipReason = "held" | "no-base" | "no-cards" | "sure-miss";

/** A part of a plan that was given up. Tables store these, so a shape may only be added to. */
export type Dropped =
  | { readonly kind: "pass"; readonly to: Seat }
  | { readonly kind: "ask"; readonly of: Seat; readonly card: Card; readonly why: SkipReason }
  | ({ readonly kind: "claim"; readonly half: HalfSuit } & ClaimFlaw);

export type ClaimFlaw =
  | { readonly why: "claimed" | "wrong" }
  | { readonly why: "missed" | "not-got"; readonly card: Card };

export interface Literature {
  options: Options;
  start: Start;
  state: State;
  move: Move;
  event: Event;
  view: View;
  plan: Plan;
  dropped: Dropped;
}
