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
import type { Result } from "../../shared/refusal.ts";
import { answer, api, done } from "./http.ts";

const { me } = api;
const signIn = api["sign-in"];

export const EXPORT_ADDRESS = "/api/me/export";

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
  return answer(me.recovery.$post());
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

/** `merge` says whether the player now on this device hands their games over. */
export function postCodeSignIn(code: string, merge: boolean): Promise<Result<SignedIn>> {
  return answer(signIn.code.$post({ json: { code, merge } }));
}

export function postRecoverySignIn(secret: string, merge: boolean): Promise<Result<SignedIn>> {
  return answer(signIn.recovery.$post({ json: { secret, merge } }));
}

export function postSignInOptions(): Promise<
  Result<Omit<PublicKeyCredentialRequestOptionsJSON, "extensions">>
> {
  return answer(signIn.passkey.options.$post());
}

export function postPasskeySignIn(
  credential: PasskeyProof,
  merge: boolean,
): Promise<Result<SignedIn>> {
  return answer(signIn.passkey.$post({ json: { credential, merge } }));
}
