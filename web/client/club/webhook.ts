import type { Service } from "../../../shared/protocol/account.ts";
import type { ClubView } from "../../../shared/protocol/club.ts";
import type { Api } from "../api.ts";
import type { Answer } from "../http.ts";

export function putClubWebhook(
  { request }: Api,
  club: string,
  setting: { url: string; service?: Service },
): Answer<ClubView> {
  return request("PUT", `/api/clubs/${club}/webhook`, setting);
}

export function patchClubWebhook(
  { request }: Api,
  club: string,
  holdUps: boolean,
): Answer<ClubView> {
  return request("PATCH", `/api/clubs/${club}/webhook`, { holdUps });
}

export function deleteClubWebhook({ request }: Api, club: string): Answer<ClubView> {
  return request("DELETE", `/api/clubs/${club}/webhook`);
}

export function testClubWebhook({ request }: Api, club: string): Answer<ClubView> {
  return request("POST", `/api/clubs/${club}/webhook/test`);
}
