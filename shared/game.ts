import type { GenericSchema } from "valibot";
import type { FinishedGame } from "./highlights.ts";
import type { Highlights } from "./protocol/highlights.ts";
import type { Random } from "./random.ts";
import type { Refusal, Result } from "./refusal.ts";
import type { Voice } from "./voice.ts";

export type Seat = number;
/** A seat, or `null` for a spectator. */
export type Viewer = Seat | null;

/** Every game has these. */
export const COMMON_LEVELS = ["easy", "medium", "strong"] as const;
export const BOT_LEVELS = [...COMMON_LEVELS, "master"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export const USUAL_LEVEL: BotLevel = "strong";

/** The shapes that a game works with. All of them survive a trip through JSON. */
export interface GameTypes {
  options: object;
  /** What chance decided before the first move, as a record stores it. */
  start: object;
  state: object;
  move: object;
  /** What a move did, as the whole table saw it. It never holds a secret. */
  event: object;
  view: { readonly hand: readonly string[] };
  /** What a player wants done for them when the moment comes. */
  plan: object;
  /** A part of a plan that no longer made sense, and why. It holds seats and codes, never words. */
  dropped: object;
}

/** A move in the public record: the `n`th of the game, counting from 0. */
export interface Happening<T extends GameTypes = GameTypes> {
  readonly n: number;
  readonly seat: Seat;
  readonly event: T["event"];
}

/** Who chose a move of the viewer's seat. Every other seat's move is its `player`'s. */
export type Agent = "player" | "plan" | "bot";

export interface MissedMove<T extends GameTypes = GameTypes> extends Happening<T> {
  readonly agent: Agent;
}

/** What some moves changed, in whole sentences: the viewer's `own` hand, pieces or team, and the rest. */
export interface Changes {
  readonly own: readonly string[];
  readonly others: readonly string[];
}

/** All that one seat may know. Bots decide from this and nothing else. */
export interface Sight<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly view: T["view"];
  readonly log: readonly Happening<T>[];
}

export interface Preset<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly summary: string;
  readonly options: T["options"];
}

/** What an awaited seat must do, in each sentence that says so. */
export interface Task {
  /** "Your move: choose a card" */
  yourMove(): string;
  /** "Choose a card." */
  instruction(): string;
  /** "Waiting for Ana and Ben to choose a card" */
  waitingFor(values: { readonly names: string }): string;
  /** "Ana and Ben to choose a card", for where room is short. */
  waitingBriefly(values: { readonly names: string }): string;
}

/** What a list of games says of one. */
export interface About {
  readonly id: string;
  readonly title: string;
  /** One sentence for someone who has never heard of the game. */
  readonly blurb: string;
  readonly seatCounts: readonly number[];
  readonly usualSeats: number;
  /** Seat `s` plays for team `s % teams.length`. Empty where everyone plays alone. */
  readonly teams: readonly string[];
  /** Whether `master` is a level of its own. Elsewhere it is not offered, and plays as `strong`. */
  readonly hasMaster?: boolean;
}

/** The part of a game that works from a view: all that a page needs in order to show a table. */
export interface Rulebook<T extends GameTypes = GameTypes> extends About {
  parse(text: string, options: T["options"]): Result<T["move"]>;
  print(move: T["move"]): string;
  /** The moves open to the view's seat, leaving out kinds that are too many to list. */
  legal(view: T["view"]): T["move"][];

  /** Whether the viewer may still see this line of the log. One that they may not is never sent. */
  remembers(view: T["view"], happening: Happening<T>): boolean;

  /** Whether earlier positions may be shown again before the game is over. */
  looksBack(options: T["options"]): boolean;

  /** What a move did, in whole sentences, for the log, screen readers and the command line. */
  describe(happening: Happening<T>, voice: Voice, options: T["options"]): string;
  task(view: T["view"], seat: Seat): Task;
}

/** A game's options in words, for a page that sets or lists them. */
export interface Terms<T extends GameTypes = GameTypes> {
  /** The first preset holds the defaults. */
  readonly presets: readonly Preset<T>[];
  /** The options in force, a short sentence each. */
  describeOptions(options: T["options"]): string[];
}

/** What came of looking at a plan. */
export interface PlanStep<T extends GameTypes = GameTypes> {
  /** A legal move to make now. */
  readonly move: T["move"] | null;
  /** What is left of the plan. */
  readonly rest: T["plan"] | null;
  readonly dropped: readonly T["dropped"][];
}

/** What a waiting plan means for its owner, as things stand. */
export interface PlanForecast {
  /** Whether it could play their next turn to its end. */
  readonly plays: boolean;
  /** Codes for what it was told to watch for, and is now so. Its owner hears once of each. */
  readonly alerts: readonly string[];
}

export interface Plans<T extends GameTypes = GameTypes> {
  /** Bounds a plan's size, and refuses unknown fields. */
  readonly schema: GenericSchema<unknown, T["plan"]>;
  /** Why a plan makes no sense even as it is saved. */
  objection(plan: T["plan"], view: T["view"]): Refusal | void;
  /**
   * Called when a plan is saved and after every move, awaited or not. The log holds only what the
   * owner may still see, and is fetched when first read.
   */
  follow(plan: T["plan"], sight: Sight<T>, random: Random): PlanStep<T>;
  /** A sentence for the plan's owner, who is the voice's `you`. */
  describeDropped(dropped: T["dropped"], voice: Voice): string;
  /** A standing order that may move out of turn. It depends on the sight alone. */
  readonly standing?: {
    isIn(plan: T["plan"]): boolean;
    /** Called from the alarm, at most once for each position. */
    move(sight: Sight<T>): T["move"] | null;
  };
  /** Called once the plans have made their moves, if the plan or the position has changed. */
  forecast(plan: T["plan"], sight: Sight<T>): PlanForecast;
  describeAlerts?(alerts: readonly string[]): string;
  /** The plan to offer this seat. `null` where the table leaves the working out to its players. */
  suggest(sight: Sight<T>, random: Random): T["plan"] | null;
  /** The chance that each move in these plans succeeds, by its notation. */
  chances?(plans: readonly T["plan"][], sight: Sight<T>): Record<string, number>;
}

/** A move of a finished game, with everything on and under the table as it was made. */
export interface PlayedMove<T extends GameTypes = GameTypes> extends Happening<T> {
  readonly before: T["state"];
}

/** What a player could have chosen, and how that compares with their real choice. */
export interface Alternative {
  readonly choice: string;
  readonly result: string;
  readonly worth: "better" | "same" | "worse";
}

/** A remark on the `n`th move, counting from 0. */
export interface TurningPoint {
  readonly n: number;
  /** Whom it is about. */
  readonly seat: Seat;
  readonly tone: "good" | "plain" | "poor";
  readonly title: string;
  readonly text: string;
  readonly alternatives: readonly {
    readonly seat: Seat;
    readonly choices: readonly Alternative[];
  }[];
}

/** What moves a game from its deal to its end. A lesson needs no more. */
export interface Engine<T extends GameTypes = GameTypes> extends Rulebook<T> {
  /** Tables and records carry the version that they began with. `docs/architecture.md` says how rules change. */
  readonly rulesVersion: number;

  deal(seats: number, options: T["options"], random: Random): T["start"];
  /** Refuses, as `bad-record`, a start that makes no sense for this table. */
  begin(seats: number, options: T["options"], start: T["start"]): Result<T["state"]>;
  /** Never changes `state`. */
  apply(
    state: T["state"],
    seat: Seat,
    move: T["move"],
  ): Result<{ state: T["state"]; event: T["event"] }>;
  /** Ascending, and empty once the game is over. */
  waitingOn(state: T["state"]): Seat[];
  scores(state: T["state"]): number[];
  /** Everything on and under the table, for `replay`. */
  position(state: T["state"]): object;

  /**
   * The one place where what a viewer gets is built. Its size does not grow with the game.
   * `lastInPerson` is the index of the last move that the viewer made themselves, or -1. Left out,
   * all of their seat's moves count as theirs.
   */
  view(state: T["state"], viewer: Viewer, lastInPerson?: number): T["view"];
  /** Whether this move is hidden for now, so that the table publishes its hash. */
  isSealed?(event: T["event"]): boolean;
  /** Whether hands are hidden in play, so that a review gives them as much room as the board. */
  readonly secretHands: boolean;
}

/** All that replaying a record and checking its proof need: no bots, plans or review. */
export interface Rules<T extends GameTypes = GameTypes> extends Engine<T>, Terms<T> {
  /** Refuses unknown options and fills in the missing ones. */
  readonly optionsSchema: GenericSchema<unknown, T["options"]>;
  readonly startSchema: GenericSchema<unknown, T["start"]>;
}

export interface Game<T extends GameTypes = GameTypes> extends Rules<T> {
  /** Raised whenever the shape of `state` changes, so that cached states are rebuilt from the log. */
  readonly stateVersion: number;
  /** Whether a seat that is not awaited may ever move. */
  allowsInterjections(options: T["options"]): boolean;
  /**
   * Why `move` must be thought over again after `later`, which its player has not seen; else `null`.
   * It is asked only about lines that the player may still see.
   */
  outdates(later: Happening<T>, move: T["move"], options: T["options"]): string | null;
  /** A notification for an awaited seat: what happened, and what is wanted. */
  summons(view: T["view"], last: Happening<T> | null, voice: Voice): string;

  /** Sums up the moves that a seat has missed and may still see, which led to `view`. */
  changes?(moves: readonly MissedMove<T>[], you: Seat, voice: Voice, view: T["view"]): Changes;
  /** Whether a move may have been made out of turn, by a player who had not caught up. */
  mayBeOutOfTurn?(event: T["event"], options: T["options"]): boolean;

  /** The seat's only possible move, if a spectator's view is enough to tell. */
  forced(view: T["view"], seat: Seat): T["move"] | null;
  /** Whether a mover who is still awaited after this is in the same turn, not a new one. */
  keepsTurn(event: T["event"]): boolean;
  readonly plans?: Plans<T>;

  /** For each hidden thing in play, the probability that each seat has it, as this seat can know. */
  odds?(sight: Sight<T>): Record<string, number[]>;

  /** The moves worth a second look, in order. Each may be slow to find, so they come one by one. */
  turningPoints?(moves: readonly PlayedMove<T>[], voice: Voice): Iterable<TurningPoint>;

  /** What decided a finished game, and each seat's figures. The server calls it, so it must be quick. */
  highlights?(game: FinishedGame<T>, voice: Voice): Highlights;

  /** An awaited seat always gets a legal move. Any other gets `null`, unless it wants to interject. */
  bot(level: BotLevel, sight: Sight<T>, random: Random): T["move"] | null;
}

/** The levels that a game offers, from the easiest. */
export function levelsOf(game?: Pick<About, "hasMaster">): readonly BotLevel[] {
  return game?.hasMaster ? BOT_LEVELS : COMMON_LEVELS;
}

/** `undefined` where everyone plays alone. */
export function teamOf({ teams }: Pick<Rulebook, "teams">, seat: Seat): number | undefined {
  return teams.length > 0 ? seat % teams.length : undefined;
}

/** A seat's team or, where everyone plays alone, the seat itself. */
export function sideOf(rulebook: Pick<Rulebook, "teams">, seat: Seat): number {
  return teamOf(rulebook, seat) ?? seat;
}

/** The seats that share the highest score. */
export function leaders(scores: readonly number[]): Seat[] {
  const best = Math.max(...scores);
  return scores.flatMap((score, seat) => (score === best ? [seat] : []));
}

/** A game that is known to have plans. */
export type GameWithPlans<T extends GameTypes> = Game<T> & { readonly plans: Plans<T> };

/** Like `{ ...base, ...more }`, but a getter such as `title` still follows the language. */
export function extend<Base extends object, More extends object>(
  base: Base,
  more: More,
): Base & More {
  const properties = {
    ...Object.getOwnPropertyDescriptors(base),
    ...Object.getOwnPropertyDescriptors(more),
  };
  return Object.defineProperties({}, properties) as Base & More;
}
