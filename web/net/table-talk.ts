import type { TalkView } from "../../shared/protocol/snapshot.ts";
import type { Result } from "../../shared/refusal.ts";
import type { TalkActions } from "../client/api.ts";
import { client, forward } from "./current.ts";

export type { TalkActions };
export const getTalk = forward("getTalk");

export function postTalk<A extends keyof TalkActions>(
  id: string,
  action: A,
  json: TalkActions[A],
  _lines?: number,
): Promise<Result<TalkView>> {
  return client().api.postTalk(id, action, json);
}
