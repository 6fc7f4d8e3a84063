import type { TableActions } from "../../client/index.ts";
import type { Visit } from "./visit.ts";
import { toast } from "../../ui/toast.tsx";

/** Takes an action at the table and shows the outcome, or the refusal. Says whether it was taken. */
export async function takeAction<A extends keyof TableActions>(
  { connection, scene }: Visit,
  action: A,
  body: TableActions[A],
): Promise<boolean> {
  const result = await connection.act(action, body);
  if (result.ok) return true;
  // That refusal is worded for a visitor. Someone with a seat needs only to be shown the game.
  if (result.code === "already-started" && scene.you !== null) void connection.refetch();
  else toast(result.message);
  return false;
}
