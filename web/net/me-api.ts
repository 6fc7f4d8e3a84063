import type { Subscription } from "../../shared/protocol/requests.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import type { Result } from "../../shared/refusal.ts";
import { answer, api, done, socketUrl } from "./http.ts";

export function postName(name: string): Promise<Result<Pick<Home, "player">>> {
  return answer(api.me.$post({ json: { name } }));
}

/** Asks for every unfinished game, and the latest `finished` of the others. */
function listing(finished: number): { query: { finished: string } } {
  return { query: { finished: String(finished) } };
}

export function getHome(finished: number): Promise<Result<Home>> {
  return answer(api.me.$get(listing(finished)));
}

export function getPushKey(): Promise<Result<{ publicKey: string }>> {
  return answer(api["push-key"].$get());
}

export function putSubscription(json: Subscription): Promise<Result<null>> {
  return done(api.me.push.$put({ json }));
}

export function putSleep(
  json: Pick<Home["rest"], "zone" | "sleep">,
  finished: number,
): Promise<Result<Home>> {
  return answer(api.me.sleep.$put({ json, ...listing(finished) }));
}

/** Starts a holiday now. 0 days ends the one that is running. */
export function putHoliday(days: number, finished: number): Promise<Result<Home>> {
  return answer(api.me.holiday.$put({ json: { days }, ...listing(finished) }));
}

export function homeSocketAddress(): string {
  return socketUrl("/api/me/live");
}
