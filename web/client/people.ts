import type { Seat } from "../../shared/game.ts";
import type { Invitable, PeopleView } from "../../shared/protocol/people.ts";
import type { Api } from "./api.ts";
import type { Answer } from "./http.ts";

// These routes stand apart from `Api`, which every page loads.

export function getPeople({ request }: Api): Answer<PeopleView> {
  return request("GET", "/api/me/people");
}

export function setBlocked({ request }: Api, key: string, blocked: boolean): Answer<PeopleView> {
  return request(blocked ? "PUT" : "DELETE", `/api/me/blocks/${key}`);
}

export function blockSeat({ request }: Api, table: string, seat: Seat): Answer<PeopleView> {
  return request("POST", `/api/games/${table}/block`, { seat });
}

export function getInvitable({ request }: Api, table: string): Answer<Invitable> {
  return request("GET", `/api/games/${table}/invitable`);
}
