import type { Client, HomeRequest } from "../client/index.ts";
import { client } from "./current.ts";

export type { HomeRequest };
export const session: Client["session"] = () => client().session();
export const home: Client["home"] = () => client().home();
export const player: Client["player"] = () => client().player();
export const unsent: Client["unsent"] = () => client().unsent();
export const gamesAwaiting: Client["awaiting"] = () => client().awaiting();
export const refreshSession: Client["refresh"] = () => client().refresh();
export const followChange: Client["changeHome"] = (request) => client().changeHome(request);
export const fetchFinished: Client["fetchFinished"] = (count) => client().fetchFinished(count);
export const signUp: Client["signUp"] = (name) => client().signUp(name);
export const switchPlayer: Client["switchPlayer"] = () => client().switchPlayer();

export function sessionIsStale(): boolean {
  const now = session();
  return now.phase === "known" && now.stale === true;
}

export function sessionFailure(): string | null {
  const now = session();
  return now.phase === "failed" ? now.message : null;
}
