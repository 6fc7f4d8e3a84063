import type { ClubView } from "../../../shared/protocol/club.ts";
import type { Attendance, NightPlan } from "../../../shared/protocol/night.ts";
import type { Api } from "../api.ts";
import type { Answer } from "../http.ts";

export function putNight({ request }: Api, club: string, plan: NightPlan): Answer<ClubView> {
  return request("PUT", `/api/clubs/${club}/night`, plan);
}

export function deleteNight({ request }: Api, club: string): Answer<ClubView> {
  return request("DELETE", `/api/clubs/${club}/night`);
}

export function postPresence(
  { postOnce }: Api,
  club: string,
  say: Attendance["say"],
): Answer<ClubView> {
  return postOnce(`clubs/${club}/night/presence`, { say });
}
