import type { AccountView, SignedIn } from "../../shared/protocol/account.ts";
import type { EmailMode } from "../../shared/protocol/email.ts";
import type { Api } from "./api.ts";
import type { Answer } from "./http.ts";

// These routes stand apart from `Api`, which every page loads.

export function putEmail({ request }: Api, address: string): Answer<AccountView> {
  return request("PUT", "/api/me/email", { address });
}

export function patchEmail({ request }: Api, mode: EmailMode): Answer<AccountView> {
  return request("PATCH", "/api/me/email", { mode });
}

export function deleteEmail({ request }: Api): Answer<AccountView> {
  return request("DELETE", "/api/me/email");
}

export function postConfirmation({ request }: Api, key: string): Answer<{ address: string }> {
  return request("POST", "/api/me/email/confirm", { key });
}

export function postUnsubscribe({ request }: Api, key: string): Answer<null> {
  return request("POST", `/api/unsubscribe/${key}`);
}

export function getEmailSupport({ request }: Api): Answer<{ available: boolean }> {
  return request("GET", "/api/sign-in/email");
}

export function postSignInMail({ request }: Api, address: string, game?: string): Answer<null> {
  return request("POST", "/api/sign-in/email", { address, game });
}

export function postEmailSignIn(api: Api, key: string, merge?: boolean): Answer<SignedIn> {
  return api.postForCookie("sign-in/email/link", { key, merge });
}
