import type { Seat } from "../../shared/game.ts";
import type { ErrorBody, TalkView } from "../../shared/protocol/snapshot.ts";
import type { Result } from "../../shared/refusal.ts";
import { answer, api, type Reply } from "./http.ts";

const table = api.games[":id"];

/** What each kind of talk is sent. Its key is the last part of its route. */
export interface TalkActions {
  chat: { id: string; text: string };
  conventions: { text: string };
  notes: { text: string };
  mute: { seat: Seat; muted: boolean };
}

const actions: {
  [A in keyof TalkActions]: {
    $post(request: {
      param: { id: string };
      query: { lines?: string };
      json: TalkActions[A];
    }): Promise<Reply<TalkView | ErrorBody>>;
  };
} = table;

export function getTalk(id: string): Promise<Result<TalkView>> {
  return answer(table.talk.$get({ param: { id } }));
}

/** Answers with the latest `lines` of the chat, or else with all of it. */
export function postTalk<A extends keyof TalkActions>(
  id: string,
  action: A,
  json: TalkActions[A],
  lines?: number,
): Promise<Result<TalkView>> {
  return answer<TalkView>(
    actions[action].$post({ param: { id }, query: { lines: lines?.toString() }, json }),
  );
}
