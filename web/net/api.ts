import type { BotLevel, Seat } from "../../shared/game.ts";
import type { MoveRequest, NewGame } from "../../shared/protocol/requests.ts";
import type { ErrorBody, Past, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import type { Result } from "../../shared/refusal.ts";
import { answer, api, done, type Reply, socketUrl } from "./http.ts";

const table = api.games[":id"];

export type GameRequest = Pick<NewGame, "game" | "seats"> & Partial<NewGame>;

export function postGame(json: GameRequest): Promise<Result<Snapshot>> {
  return answer(api.games.$post({ json }));
}

/** The table, with its log from move `since` on; without `since`, only the last few lines. */
export function getTable(id: string, since?: number): Promise<Result<Snapshot>> {
  return answer(table.$get({ param: { id }, query: { since: since?.toString() } }));
}

/** The table as this viewer saw it after `since` moves, and after each later one. */
export function getPast(id: string, since: number): Promise<Result<Past>> {
  return answer<Past>(table.past.$get({ param: { id }, query: { since: String(since) } }));
}

export function getRecord(id: string): Promise<Result<GameRecord>> {
  return answer<GameRecord>(table.record.$get({ param: { id } }));
}

/** What each action at a table is sent. Its key is the last part of its route. */
export interface TableActions {
  join: { team?: number; entropy: string };
  entropy: { entropy: string };
  bots: { level: BotLevel; seat?: Seat };
  fill: { level: BotLevel };
  swap: { from: Seat; to: Seat };
  resize: { seats: number; start: boolean };
  shuffle: Record<string, never>;
  start: Record<string, never>;
  remove: { seat: Seat };
  resign: Record<string, never>;
  return: Record<string, never>;
  "stand-in": { seat: Seat };
  offer: { seat: Seat };
  withdraw: { seat: Seat };
  "take-over": { key: string };
  nudge: { seat: Seat };
  plan: { plan: object | null };
  /** Answers with the new table. */
  rematch: Record<string, never>;
}

/** Indexing the server's own routes makes the compiler check every line of `TableActions`. */
const actions: {
  [A in keyof TableActions]: {
    $post(request: {
      param: { id: string };
      json: TableActions[A];
    }): Promise<Reply<Snapshot | ErrorBody>>;
  };
} = table;

export function postAction<A extends keyof TableActions>(
  id: string,
  action: A,
  json: TableActions[A],
): Promise<Result<Snapshot>> {
  return answer<Snapshot>(actions[action].$post({ param: { id }, json }));
}

/** Gives up a seat in a lobby. The lobby may close with it, so no snapshot is passed on. */
export function postLeave(id: string): Promise<Result<null>> {
  return done(table.leave.$post({ param: { id } }));
}

export function postCancel(id: string): Promise<Result<null>> {
  return done(table.cancel.$post({ param: { id } }));
}

/** A name for a request, under which it can safely be sent again. */
export function requestId(): string {
  // `randomUUID` is missing over plain HTTP, as on a home network.
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function postMove(id: string, json: MoveRequest): Promise<Result<Snapshot>> {
  return answer(table.moves.$post({ param: { id }, json }));
}

export function socketAddress(id: string, since: number): string {
  return socketUrl(`/api/games/${id}/live?since=${since}`);
}

export function recordAddress(id: string): string {
  return `/api/games/${id}/record`;
}
