import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
} from "@simplewebauthn/browser";
import type { AccountView, SignedIn } from "../../../shared/protocol/account.ts";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import * as m from "./passkeys.messages.ts";
import {
  postPasskey,
  postPasskeyOptions,
  postPasskeySignIn,
  postSignInOptions,
} from "../../client/account.ts";
import type { Api } from "../../client/index.ts";

const UNFINISHED = refuse("no-passkey", m.unfinished);
const DUPLICATE = refuse("has-passkey", m.duplicate);
const UNUSABLE = refuse("passkeys-unusable", m.unusable);

export function passkeysWork(): boolean {
  return browserSupportsWebAuthn();
}

/** Browsers give one error for a cancelled prompt and a missing passkey, so sites cannot probe. */
async function prompted<T>(prompt: Promise<T>): Promise<Result<T>> {
  try {
    return ok(await prompt);
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    if (name === "InvalidStateError") return DUPLICATE;
    return name === "NotAllowedError" || name === "AbortError" ? UNFINISHED : UNUSABLE;
  }
}

export async function addPasskey(api: Api): Promise<Result<AccountView>> {
  const options = await postPasskeyOptions(api);
  if (!options.ok) return options;
  const made = await prompted(startRegistration({ optionsJSON: options.value }));
  return made.ok ? postPasskey(api, made.value) : made;
}

export async function signInByPasskey(
  api: Api,
  merge: boolean | undefined,
): Promise<Result<SignedIn>> {
  const options = await postSignInOptions(api);
  if (!options.ok) return options;
  const proof = await prompted(startAuthentication({ optionsJSON: options.value }));
  return proof.ok ? postPasskeySignIn(api, proof.value, merge) : proof;
}
