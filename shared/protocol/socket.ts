import * as v from "valibot";
import type { Patch } from "./patch.ts";
import { MoveSchema, WholeNumber } from "./requests.ts";
import type {
  Advice,
  CatchUp,
  Entry,
  ErrorBody,
  GameSummary,
  Scene,
  TalkView,
} from "./snapshot.ts";

/** What a client may send on a table's socket, besides the bare text `ping`, which gets `pong`. */
export const ClientMessageSchema = v.variant("type", [
  v.object({ type: v.literal("move"), ...MoveSchema.entries }),
  /** A visible page has shown this revision, so no notification is needed for it. */
  v.object({ type: v.literal("seen"), rev: WholeNumber }),
  /** Asks what `GET /api/games/:id/advice` would answer. The answer repeats `n`. */
  v.object({ type: v.literal("advice"), n: WholeNumber }),
]);
export type ClientMessage = v.InferOutput<typeof ClientMessageSchema>;

/** Always the first message. Only a socket opened with `?shown=` gets `catchUp` and `talk`. */
export interface Greeting {
  type: "snapshot";
  scene: Scene;
  log: Entry[];
  catchUp?: CatchUp | null;
  /** Left out for a spectator, and when the chat is so long that it would hold the board up. */
  talk?: TalkView;
}

export type ServerMessage =
  | Greeting
  /** `null` if there is none to give. */
  | { type: "advice"; n: number; advice: Advice | null }
  /**
   * Applies to the scene as this socket last left it. `saved` names this socket's own move.
   * `notice` says that a notification of this news will follow, unless it is acknowledged.
   */
  | { type: "update"; patch: Patch; log: Entry[]; saved?: string; notice?: true }
  | ({ type: "refused"; id: string | null } & ErrorBody);

/** What a player's own socket is sent when a game in their list changes. `null` removes the game. */
export type HomeMessage = { type: "game"; id: string; summary: GameSummary | null };
