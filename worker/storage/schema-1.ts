import type { QueuedNotification } from "../../shared/table/notifications/kinds.ts";

/** A notification as schema 1 stored it, in a table's outbox or a player's queue. */
export interface Schema1Notification {
  readonly kind:
    | ("turn" | "reminder" | "nudge" | "chat" | "timeout" | "stand-in" | "offered" | "replaced")
    | ("taken-over" | "full" | "start" | "end" | "rematch" | "closed" | "removed");
  readonly rev: number;
  readonly turn?: number | null;
  readonly from?: number;
}

/** Its words are left behind. A nudge whose sender was known by name alone becomes a plain turn. */
export function notificationFromSchema1({
  kind,
  rev,
  turn,
  from,
}: Schema1Notification): QueuedNotification {
  if (kind === "chat") return { kind, rev, line: 0 };
  if (kind === "turn" || kind === "reminder") return { kind, rev, turn: turn ?? 0 };
  if (kind !== "nudge") return { kind, rev };
  return from === undefined
    ? { kind: "turn", rev, turn: turn ?? 0 }
    : { kind, rev, turn: turn ?? 0, from };
}
