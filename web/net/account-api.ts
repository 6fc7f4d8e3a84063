import type {
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from "@simplewebauthn/browser";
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
import { ok, type Result } from "../../shared/refusal.ts";
import { answer, api, done } from "./http.ts";

const { me } = api;
const signIn = api["sign-in"];

interface Export {
  readonly tables: readonly unknown[];
  /** The address of the next part. */
  readonly next: string | null;
}

/** The player's data, with the tables of every part gathered into the first. */
export async function getExport(address = "/api/me/export"): Promise<Result<Export>> {
  const part = await answer<Export>(fetch(address));
  if (!part.ok || part.value.next === null) return part;
  const rest = await getExport(part.value.next);
  if (!rest.ok) return rest;
  return ok({ ...part.value, tables: [...part.value.tables, ...rest.value.tables], next: null });
}

export function getAccount(): Promise<Result<AccountView>> {
  return answer(me.account.$get());
}

export function putName(name: string): Promise<Result<AccountView>> {
  return answer(me.name.$put({ json: { name } }));
}

export function putKinds(json: Kinds): Promise<Result<AccountView>> {
  return answer(me.kinds.$put({ json }));
}

export function putWebhook(json: { url: string; service?: Service }): Promise<Result<AccountView>> {
  return answer(me.webhook.$put({ json }));
}

export function deleteWebhook(): Promise<Result<AccountView>> {
  return answer(me.webhook.$delete());
}

export function postWebhookTest(): Promise<Result<Delivery>> {
  return answer(me.webhook.test.$post());
}

export function deletePush(): Promise<Result<null>> {
  return done(me.push.$delete());
}

export function postPushTest(): Promise<Result<Delivery>> {
  return answer(me.push.test.$post());
}

export function deleteDevice(id: string): Promise<Result<null>> {
  return done(me.devices[":id"].$delete({ param: { id } }));
}

export function deleteAccount(): Promise<Result<null>> {
  return done(me.$delete());
}

export function postPairing(): Promise<Result<PairingCode>> {
  return answer(me.pairing.$post());
}

export function postRecovery(): Promise<Result<{ secret: string }>> {
  return answer(me.recovery.$post({ json: {} }));
}

export function postPasskeyOptions(): Promise<
  Result<Omit<PublicKeyCredentialCreationOptionsJSON, "extensions">>
> {
  return answer(me.passkeys.options.$post());
}

export function postPasskey(credential: NewPasskey): Promise<Result<AccountView>> {
  return answer(me.passkeys.$post({ json: { credential } }));
}

export function deletePasskey(id: string): Promise<Result<AccountView>> {
  return answer(me.passkeys[":id"].$delete({ param: { id } }));
}

/** Whether the player now on this device hands their games over. `undefined` leaves it to the server. */
type Merge = boolean | undefined;

export function postCodeSignIn(code: string, merge: Merge): Promise<Result<SignedIn>> {
  return answer(signIn.code.$post({ json: { code, merge } }));
}

export function postRecoverySignIn(secret: string, merge: Merge): Promise<Result<SignedIn>> {
  return answer(signIn.recovery.$post({ json: { secret, merge } }));
}

export function postSignInOptions(): Promise<
  Result<Omit<PublicKeyCredentialRequestOptionsJSON, "extensions">>
> {
  return answer(signIn.passkey.options.$post());
}

export function postPasskeySignIn(
  credential: PasskeyProof,
  merge: Merge,
): Promise<Result<SignedIn>> {
  return answer(signIn.passkey.$post({ json: { credential, merge } }));
}
