import type { ClubView } from "../../shared/protocol/club.ts";
import type { Attendance, NightPlan } from "../../shared/protocol/night.ts";
import type { Result } from "../../shared/refusal.ts";
import type { Api } from "./api.ts";

type Answer = Promise<Result<ClubView>>;

export function putNight({ request }: Api, club: string, plan: NightPlan): Answer {
  return request("PUT", `/api/clubs/${club}/night`, plan);
}

export function deleteNight({ request }: Api, club: string): Answer {
  return request("DELETE", `/api/clubs/${club}/night`);
}

export function postPresence({ postOnce }: Api, club: string, say: Attendance["say"]): Answer {
  return postOnce(`clubs/${club}/night/presence`, { say });
}
