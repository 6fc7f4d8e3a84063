import type { Service } from "../../shared/protocol/account.ts";
import type { ClubView } from "../../shared/protocol/club.ts";
import type { Result } from "../../shared/refusal.ts";
import type { Api } from "./api.ts";

type Answer = Promise<Result<ClubView>>;

export function putClubWebhook(
  { request }: Api,
  club: string,
  setting: { url: string; service?: Service },
): Answer {
  return request("PUT", `/api/clubs/${club}/webhook`, setting);
}

export function patchClubWebhook({ request }: Api, club: string, holdUps: boolean): Answer {
  return request("PATCH", `/api/clubs/${club}/webhook`, { holdUps });
}

export function deleteClubWebhook({ request }: Api, club: string): Answer {
  return request("DELETE", `/api/clubs/${club}/webhook`);
}

export function testClubWebhook({ request }: Api, club: string): Answer {
  return request("POST", `/api/clubs/${club}/webhook/test`);
}
