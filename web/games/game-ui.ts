import type { Element } from "solid-js";
import type {
  About,
  GameTypes,
  Happening,
  Rulebook,
  Seat,
  Sight,
  Terms,
} from "../../shared/game.ts";
import type { Hint } from "../../shared/hint.ts";
import type { Advice, Entry, Scene } from "../../shared/protocol/snapshot.ts";
import type { Random } from "../../shared/random.ts";
import type { Voice } from "../../shared/voice.ts";
import type { Lesson } from "./lesson.ts";
import type { Tap } from "./taps.ts";

export interface Planning<T extends GameTypes = GameTypes> {
  /**
   * Replaces `scene.plan`, or clears it with `null`, and resolves to whether that was taken. Saves
   * go in order, so one may build on another that is unanswered. A refusal is shown to the player.
   */
  save(plan: T["plan"] | null): Promise<boolean>;
  /** `null` on the player's turn, and until the advice for this position has come. */
  advice(): Advice<T> | null;
}

/** A board draws what it is given and reports a choice. It knows nothing of the network. */
export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly scene: Scene<T>;
  readonly view: T["view"];
  /** The moves up to this view, oldest first. */
  readonly log: readonly Entry<T>[];
  readonly voice: Voice;
  /** This player's move that the server has not yet confirmed. */
  readonly pending: T["move"] | null;
  /** Whether moves may be chosen: false for spectators and once the game is over. */
  readonly active: boolean;
  /** Present while the viewer may plan. */
  readonly planning?: Planning<T>;
  /** The player has seen the move and confirmed it. */
  onMove(move: T["move"]): void;
}

/** An editor for the player's plan, shown beside the board or in a sheet 320 px wide or more. */
export interface PlannerProps<T extends GameTypes = GameTypes> extends Pick<
  BoardProps<T>,
  "scene" | "view" | "log" | "voice"
> {
  /** Saves the plan, or clears it with `null`. The saved plan is `scene.plan`. Resolves to whether it was taken. */
  onPlan(plan: T["plan"] | null): Promise<boolean>;
}

export interface OptionsProps<T extends GameTypes = GameTypes> {
  readonly options: T["options"];
  onChange(options: T["options"]): void;
}

/** What a game's log can be filtered by. */
export interface LogTopics<T extends GameTypes = GameTypes> {
  /** What kind of thing a topic is. */
  readonly label: string;
  all(options: T["options"]): { readonly id: string; readonly name: string }[];
  /** The id of a move's topic, if it has one. */
  of(happening: Happening<T>, options: T["options"]): string | null;
  /** Everyone whom a move tells something about. */
  involved(happening: Happening<T>): Seat[];
}

/** The controls that make a move on the board, in order. One that is not on show is passed over. */
export interface Taps<T extends GameTypes = GameTypes> {
  taps(move: T["move"], voice: Voice, options: T["options"]): Tap[];
}

/** It brings the strong bot, so it loads only when a hint is asked for. */
export interface Hints<T extends GameTypes = GameTypes> extends Taps<T> {
  /** `null` if the seat has no move to make. */
  hint(sight: Sight<T>, voice: Voice, random: Random): Hint<T> | null;
}

/** What a list of games shows of one. */
export interface GameCover {
  readonly rulebook: About;
  /** A decorative picture, 16:9, that fills its parent's width. */
  Picture(): Element;
}

/** A game without its board. Each component here is fetched when it is first drawn. */
export interface GameParts<T extends GameTypes = GameTypes> extends GameCover {
  readonly rulebook: Rulebook<T>;
  terms(): Promise<Terms<T>>;
  /** One seat's cards, face up and small, for a review. Their size follows the font's. */
  OpenHand(props: { readonly view: T["view"] }): Element;
  /** Only a game with plans has one. */
  Planner?(props: PlannerProps<T>): Element;
  /** A control for each option, under the presets of the new-game page. */
  Options(props: OptionsProps<T>): Element;
  /** The body of the rules page, for these options. */
  Rules(props: { readonly options: T["options"] }): Element;
  lesson?(): Promise<Lesson<T>>;
  hints?(): Promise<Hints<T>>;
  /** Without it, the log has no filters. */
  readonly logTopics?: LogTopics<T>;
}

/** All that a table needs of a game. */
export interface GameUi<T extends GameTypes = GameTypes> extends GameParts<T> {
  /** The players, the board or hand, and the action. It fills its parent, a size container. */
  Board(props: BoardProps<T>): Element;
}
