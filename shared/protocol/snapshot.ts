import * as v from "valibot";
import { BOT_LEVELS, type GameTypes } from "../game.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Milliseconds since 1970, UTC. */
const time = v.number();
/** A shape that each game defines for itself. */
const gameObject = v.looseObject({});

export const StatusSchema = v.picklist(["open", "playing", "over"]);
export type Status = v.InferOutput<typeof StatusSchema>;

export const SeatInfoSchema = v.variant("kind", [
  v.object({ kind: v.literal("free") }),
  v.object({ kind: v.literal("person"), name: v.string() }),
  v.object({ kind: v.literal("bot"), name: v.string(), level: v.picklist(BOT_LEVELS) }),
]);
export type SeatInfo = v.InferOutput<typeof SeatInfoSchema>;

export const EntrySchema = v.object({ n: count, seat: count, at: time, event: gameObject });
/** A line of the log. */
export type Entry<T extends GameTypes = GameTypes> = Omit<
  v.InferOutput<typeof EntrySchema>,
  "event"
> & { event: T["event"] };

export const SnapshotSchema = v.object({
  id: v.string(),
  game: v.string(),
  options: gameObject,
  status: StatusSchema,
  /** Rises with every change that the table can see. Of two snapshots, the higher is the newer. */
  rev: count,
  seats: v.array(SeatInfoSchema),
  host: v.nullable(count),
  you: v.nullable(count),
  autoStart: v.boolean(),
  secondsPerMove: v.nullable(count),
  moveCount: count,
  waitingOn: v.array(count),
  view: v.nullable(v.looseObject({ hand: v.array(v.string()) })),
  scores: v.array(count),
  winners: v.array(count),
  legal: v.array(v.string()),
  /** The log from move `since` on. Without `since`, its last few lines. */
  log: v.array(EntrySchema),
});

/** A table as one viewer sees it now: the part of a snapshot that a socket keeps current. */
export type Scene<T extends GameTypes = GameTypes> = Omit<
  v.InferOutput<typeof SnapshotSchema>,
  "options" | "view" | "legal" | "log"
> & { options: T["options"]; view: T["view"] | null };

export type Snapshot<T extends GameTypes = GameTypes> = Scene<T> & {
  legal: string[];
  log: Entry<T>[];
};

export const PastSchema = v.object({
  /** The number of moves made by the first moment. */
  from: count,
  first: v.pick(SnapshotSchema, ["view", "waitingOn", "scores"]),
  /** One for each later move. */
  patches: v.array(
    v.array(v.union([v.strictTuple([v.string()]), v.strictTuple([v.string(), v.unknown()])])),
  ),
});
export type Moment = Pick<Scene, "view" | "waitingOn" | "scores">;
export type Past = Omit<v.InferOutput<typeof PastSchema>, "first"> & { first: Moment };

/** A game in a player's list. */
export const GameSummarySchema = v.object({
  id: v.string(),
  game: v.string(),
  status: StatusSchema,
  yourMove: v.boolean(),
  /** When your own time runs out. */
  deadline: v.nullable(time),
  /** The names of everyone else at the table. */
  others: v.array(v.string()),
  freeSeats: count,
  outcome: v.nullable(v.picklist(["won", "lost", "drawn"])),
  updatedAt: time,
});
export type GameSummary = v.InferOutput<typeof GameSummarySchema>;

export const PlayerSchema = v.object({ id: v.string(), name: v.string() });
export const HomeSchema = v.object({ player: PlayerSchema, games: v.array(GameSummarySchema) });
export type Home = v.InferOutput<typeof HomeSchema>;

export const ErrorSchema = v.object({ error: v.object({ code: v.string(), message: v.string() }) });
export type ErrorBody = v.InferOutput<typeof ErrorSchema>;
