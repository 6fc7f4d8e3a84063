import type { Seat, Viewer } from "../../game.ts";
import type { Card, Pair } from "./cards.ts";
import type { Circle, Stack, Stacks } from "./sea.ts";

export interface Options {
  readonly sharks: 1 | 2;
  readonly stackLimit: 5 | null;
  readonly mustAttack: boolean;
  readonly setup: "place" | "random";
}

export interface Start {
  readonly first: Seat;
  /** Present when placing is skipped. */
  readonly stacks?: Readonly<Record<string, Stack>>;
  readonly hands?: readonly (readonly Card[])[];
}

export interface Route {
  readonly from: Circle;
  readonly to: Circle;
}

export type StackMove = Route & { readonly kind: "slide" | "attack" };
export type Move =
  | { readonly kind: "place"; readonly at: Circle }
  | StackMove
  | { readonly kind: "card"; readonly card: Card };

export interface Contest extends Route {
  readonly kind: "contest";
  readonly seats: Pair<Seat>;
  /** Who has a card face down. The second card settles the contest, so there is at most one. */
  readonly committed: Seat | null;
}

export type Phase =
  | { readonly kind: "placing" | "moving"; readonly turn: Seat }
  | Contest
  | { readonly kind: "over" };

/** What lies open on the table. */
export interface PublicState {
  readonly options: Options;
  readonly phase: Phase;
  readonly stacks: Stacks;
  /** Each seat's fish that are off the board and still score: banked, or taken off. */
  readonly banked: readonly number[];
  /** How many slides have been made since the last attack. */
  readonly slides: number;
}

export interface State extends PublicState {
  readonly hands: readonly (readonly Card[])[];
  /** The game's only secret. */
  readonly faceDown: Card | null;
}

export interface View extends PublicState {
  readonly seat: Viewer;
  readonly hand: readonly Card[];
  /** Every seat's remaining cards, packed. */
  readonly hands: readonly string[];
  /** The face-down card, for its owner alone. */
  readonly chosen: Card | null;
}

interface Clash extends Route {
  readonly seats: Pair<Seat>;
  readonly sizes: Pair<number>;
}

export interface Reveal extends Clash {
  readonly kind: "reveal";
  readonly via: Circle;
  readonly cards: Pair<Card>;
  readonly banked: number;
  /** Who ran out of cards and took their stacks off the board. */
  readonly out: readonly Seat[];
}

export type Event =
  | { readonly kind: "place"; readonly at: Circle; readonly neutrals: number }
  /** `left` more slides in a row would end the game. */
  | (Route & { readonly kind: "slide"; readonly size: number; readonly left: number })
  /** `size` is the eater's before its meal, and `via` is the circle that it bit from. */
  | (Route & {
      readonly kind: "eat";
      readonly via: Circle;
      readonly size: number;
      readonly banked: number;
    })
  | (Clash & { readonly kind: "attack" })
  | { readonly kind: "commit" }
  | Reveal;

export interface Step {
  readonly state: State;
  readonly event: Event;
}

export interface PlannedMove {
  /** A slide or an attack, in notation. */
  readonly move: string;
  /** For the contest, if the move attacks a rival. */
  readonly card?: Card;
  /** The stack that an attack is meant for. Left out, it is the one there when the plan is saved. */
  readonly target?: Stack;
  /** It is for the same turn as the move before it, and is played only if that one cannot be. */
  readonly fallback?: boolean;
}

export interface Plan {
  /** Circles for my next fish. Each turn takes the first that is allowed, and drops those before it. */
  readonly places?: readonly Circle[];
  /** Place the rest of my fish for me. */
  readonly place?: true;
  /** Each turn takes the first that still makes sense, and drops those before it. */
  readonly moves?: readonly PlannedMove[];
  /** The card for the attack that is under way. */
  readonly attack?: Card;
  /** A card for each attack on my stacks, in order. */
  readonly defend?: readonly Card[];
}

/** Why a planned move is no longer the move that its owner chose. */
export type Flaw =
  | { readonly why: "no-route" | "must-attack" | "must-approach" | "ends-game" }
  | { readonly why: "no-stack" | "out-of-reach"; readonly circle: Circle }
  | { readonly why: "changed"; readonly circle: Circle; readonly holds: Stack | null }
  | { readonly why: "spent"; readonly card: Card };

/** A part of a plan that was given up. Tables store these, so a shape may only be added to. */
export type Dropped =
  | ({ readonly kind: "move"; readonly move: string } & Flaw)
  | { readonly kind: "place"; readonly at: Circle }
  | { readonly kind: "defence"; readonly cards: readonly Card[] };

export interface FishEatFish {
  options: Options;
  start: Start;
  state: State;
  move: Move;
  event: Event;
  view: View;
  plan: Plan;
  dropped: Dropped;
}
