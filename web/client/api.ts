import type { hc } from "hono/client";
import type { AccountView } from "../../shared/protocol/account.ts";
import type { Highlights } from "../../shared/protocol/highlights.ts";
import type { NewGame } from "../../shared/protocol/requests.ts";
import type { Advice, Home, Past, Snapshot, TalkView } from "../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import { refuse } from "../../shared/refusal.ts";
import type { App } from "../../worker/app.ts";
import { type Http, isPassing, requestId, type Answer } from "./http.ts";
import * as m from "./messages.ts";
import type { Platform } from "./platform.ts";

export type GameRequest = Pick<NewGame, "game" | "seats"> & Partial<NewGame>;

/** Only the types of Hono's client are used, so none of it reaches the page. */
type TableRoutes = ReturnType<typeof hc<App>>["api"]["games"][":id"];

/** What each POST to a table is sent, as the server declares it. Its key ends its route. */
export type TableActions = {
  [A in keyof TableRoutes as TableRoutes[A] extends { $post: unknown } ? A : never]: BodyOf<
    TableRoutes[A]
  >;
};
export type TalkActions = Pick<
  TableActions,
  "chat" | "phrase" | "free-chat" | "conventions" | "notes" | "mute"
>;

type BodyOf<Route> = Route extends { $post(request: infer Request): unknown }
  ? Request extends { json: infer Json }
    ? Json
    : Record<string, never>
  : never;

export type Api = ReturnType<typeof createApi>;

export function recordAddress(id: string): string {
  return `/api/games/${id}/record`;
}

/** The server's routes, one call each. None changes what the client shows. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- `Api` is read off this list
export function createApi({ request }: Http, platform: Platform) {
  const call =
    (method: string) =>
    <T = unknown>(path: string, json?: unknown): Answer<T> =>
      request(method, `/api/${path}`, json);
  const [get, post, put] = ["GET", "POST", "PUT"].map(call);
  const unanswered = new Map<string, string>();

  /** A request that may have got through keeps its id, so that trying again makes nothing twice. */
  async function postOnce<T>(path: string, json: object): Answer<T> {
    const key = path + JSON.stringify(json);
    const id = unanswered.get(key) ?? requestId();
    unanswered.set(key, id);
    const result = await post<T>(path, { id, ...json });
    if (result.ok || !isPassing(result)) unanswered.delete(key);
    return result;
  }

  /** If the answer's cookie were dropped, a player would be made, or a code spent, for nobody. */
  async function postForCookie<T>(path: string, json: object): Answer<T> {
    return platform.keepsCookies() ? post(path, json) : refuse("no-cookies", m.cookiesBlocked);
  }

  return {
    /** For routes whose calls load late. */
    request,
    postOnce,
    postForCookie,

    postGame: (json: GameRequest) => postOnce<Snapshot>("games", json),
    /** With the log from move `since` on; without `since`, only its last few lines. */
    getTable: (id: string, since?: number) =>
      get<Snapshot>(`games/${id}${since === undefined ? "" : `?since=${since}`}`),
    /** The same, with a catch-up on what followed the first `shown` moves. */
    getVisit: (id: string, since: number, shown: number) =>
      get<Snapshot>(`games/${id}?since=${since}&shown=${shown}`),
    /** The table as this viewer saw it after `since` moves, and after each later one. */
    getPast: (id: string, since: number) => get<Past>(`games/${id}/past?since=${since}`),
    getAdvice: (id: string) => get<Advice>(`games/${id}/advice`),
    getRecord: (id: string) => get<GameRecord>(`games/${id}/record`),
    getHighlights: (id: string) => get<Highlights>(`games/${id}/highlights`),
    postAction: <A extends keyof TableActions>(id: string, action: A, json: TableActions[A]) =>
      post<Snapshot>(`games/${id}/${action}`, json),
    postLeave: (id: string) => post<null>(`games/${id}/leave`),
    postCancel: (id: string) => post<null>(`games/${id}/cancel`),
    getTalk: (id: string) => get<TalkView>(`games/${id}/talk`),
    /** Saving a text answers without the chat. */
    postTalk: <A extends keyof TalkActions>(id: string, action: A, json: TalkActions[A]) =>
      post<TalkView>(`games/${id}/${action}${isText(action) ? "?lines=0" : ""}`, json),

    postName: (name: string) => postForCookie<Pick<Home, "player">>("me", { name }),
    /** Answers with every unfinished game, and the latest `finished` of the others. */
    getHome: (finished: number) => get<Home>(`me?finished=${finished}`),
    putLanguage: (language: string, chosen: boolean) => put("me/language", { language, chosen }),
    getAccount: () => get<AccountView>("me/account"),
  };
}

export function isText(action: keyof TalkActions): boolean {
  return action === "notes" || action === "conventions";
}
