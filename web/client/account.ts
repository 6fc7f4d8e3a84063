import type {
  PublicKeyCredentialCreationOptionsJSON as CreationOptions,
  PublicKeyCredentialRequestOptionsJSON as RequestOptions,
} from "@simplewebauthn/browser";
import type { AvatarCode } from "../../shared/avatars.ts";
import type {
  AccountView,
  Delivery,
  Kinds,
  NewPasskey,
  PairingCode,
  PasskeyProof,
  Service,
  SignedIn,
} from "../../shared/protocol/account.ts";
import type { Subscription } from "../../shared/protocol/requests.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { ok } from "../../shared/refusal.ts";
import type { Api } from "./api.ts";
import type { Answer } from "./http.ts";

// These routes stand apart from `Api`, which every page loads.

type SleepHours = Pick<Home["rest"], "zone" | "sleep">;
/** Whether the player now on this device hands their games over. `undefined` leaves it to the server. */
type Merge = boolean | undefined;

interface Export {
  readonly tables: readonly unknown[];
  /** The address of the next part. */
  readonly next: string | null;
}

/** The player's data, with the tables of every part gathered into the first. */
export async function getExport(api: Api, address = "/api/me/export"): Answer<Export> {
  const part = await api.request<Export>("GET", address);
  if (!part.ok || part.value.next === null) return part;
  const rest = await getExport(api, part.value.next);
  if (!rest.ok) return rest;
  return ok({ ...part.value, tables: [...part.value.tables, ...rest.value.tables], next: null });
}

export function putSleep(
  { request }: Api,
  json: SleepHours & { from?: SleepHours },
  finished: number,
): Answer<Home> {
  return request("PUT", `/api/me/sleep?finished=${finished}`, json);
}

export function putHoliday({ request }: Api, days: number, finished: number): Answer<Home> {
  return request("PUT", `/api/me/holiday?finished=${finished}`, { days });
}

export function deleteAccount({ request }: Api): Answer<null> {
  return request("DELETE", "/api/me");
}

export function deleteDevice({ request }: Api, id: string): Answer<null> {
  return request("DELETE", `/api/me/devices/${id}`);
}

export function putName({ request }: Api, name: string): Answer<AccountView> {
  return request("PUT", "/api/me/name", { name });
}

export function putAvatar({ request }: Api, avatar: AvatarCode): Answer<AccountView> {
  return request("PUT", "/api/me/avatar", { avatar });
}

export function patchKinds({ request }: Api, json: Partial<Kinds>): Answer<AccountView> {
  return request("PATCH", "/api/me/kinds", json);
}

export function putWebhook(
  { request }: Api,
  json: { url: string; service?: Service },
): Answer<AccountView> {
  return request("PUT", "/api/me/webhook", json);
}

export function deleteWebhook({ request }: Api): Answer<AccountView> {
  return request("DELETE", "/api/me/webhook");
}

export function postWebhookTest({ request }: Api): Answer<Delivery> {
  return request("POST", "/api/me/webhook/test");
}

export function getPushKey({ request }: Api): Answer<{ publicKey: string }> {
  return request("GET", "/api/push-key");
}

export function putSubscription({ request }: Api, json: Subscription): Answer<null> {
  return request("PUT", "/api/me/push", json);
}

export function deletePush({ request }: Api): Answer<null> {
  return request("DELETE", "/api/me/push");
}

export function postPushTest({ request }: Api): Answer<Delivery> {
  return request("POST", "/api/me/push/test");
}

export function postPairing({ request }: Api): Answer<PairingCode> {
  return request("POST", "/api/me/pairing");
}

export function postPasskeyOptions({ request }: Api): Answer<Omit<CreationOptions, "extensions">> {
  return request("POST", "/api/me/passkeys/options");
}

export function postPasskey({ request }: Api, credential: NewPasskey): Answer<AccountView> {
  return request("POST", "/api/me/passkeys", { credential });
}

export function deletePasskey({ request }: Api, id: string): Answer<AccountView> {
  return request("DELETE", `/api/me/passkeys/${id}`);
}

export function postSignInOptions({ request }: Api): Answer<Omit<RequestOptions, "extensions">> {
  return request("POST", "/api/sign-in/passkey/options");
}

export function postRecovery({ postOnce }: Api): Answer<{ secret: string }> {
  return postOnce("me/recovery", {});
}

export function postCodeSignIn(api: Api, code: string, merge: Merge): Answer<SignedIn> {
  return api.postForCookie("sign-in/code", { code, merge });
}

export function postRecoverySignIn(api: Api, secret: string, merge: Merge): Answer<SignedIn> {
  return api.postForCookie("sign-in/recovery", { secret, merge });
}

export function postPasskeySignIn(
  api: Api,
  credential: PasskeyProof,
  merge: Merge,
): Answer<SignedIn> {
  return api.postForCookie("sign-in/passkey", { credential, merge });
}
