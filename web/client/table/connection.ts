import type { Rulebook } from "../../../shared/game.ts";
import type { Advice, Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Refusal, Result } from "../../../shared/refusal.ts";
import type { TableActions } from "../api.ts";
import type { Missed } from "./catch-up.ts";
import type { Outcome } from "./outbox.ts";
import type { TableNews } from "./news.ts";
import type { Talk } from "./talk.ts";

export type Link = "connecting" | "live" | "lost";
export type Delivery = { phase: "idle" } | { phase: "pending"; move: string } | Outcome;

/** One table, kept current and copied to the device until it is closed. */
export interface TableConnection {
  news(): TableNews | null;
  /** When the news was last seen, if it is this device's copy and the server has yet to answer. */
  lastSeenAt(): number | null;
  /** Why there is no news, if the table could not be fetched. */
  failure(): Refusal | null;
  /** Whether the table was cancelled, or expired, while it was open. */
  gone(): boolean;
  link(): Link;
  /** What has become of the last move made here. */
  delivery(): Delivery;
  readonly talk: Talk;
  readonly missed: Missed;
  refetch(): Promise<void>;
  /** The plan to offer in the position as it stands, if there is one and it can be had. */
  advice(): Promise<Advice | null>;
  move(notation: string, seen: number): void;
  /** Takes an action, and shows the table that it answers with. */
  act<A extends keyof TableActions>(action: A, json: TableActions[A]): Promise<Result<Snapshot>>;
  /** From now on, keeps only the lines that these rules let the viewer remember. Nothing is copied before. */
  forgetBy(rulebook: Rulebook): void;
  /** Notes that the player has seen this revision, so that they are not notified of it. */
  acknowledge(rev: number): void;
  close(): void;
}
