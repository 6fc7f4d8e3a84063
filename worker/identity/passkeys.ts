import type {
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from "@simplewebauthn/server";
import { decodeBase64Url } from "hono/utils/encode";
import { isId } from "../../shared/ids.ts";
import type { NewPasskey, PasskeyProof } from "../../shared/protocol/account.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { MINUTE } from "../../shared/time.ts";
import { newId } from "../chance.ts";
import * as m from "../messages.ts";
import { base64urlOf, sign, unsign } from "./token.ts";

const CHALLENGE_LIFE = 10 * MINUTE;

export const WRONG_PASSKEY = refuse("wrong-passkey", m.wrongPasskey);

/** What a browser needs in order to make a passkey, and to use one. Extensions are not JSON, and none is needed. */
export type CreationOptions = Omit<PublicKeyCredentialCreationOptionsJSON, "extensions">;
export type RequestOptions = Omit<PublicKeyCredentialRequestOptionsJSON, "extensions">;

export interface Credential {
  readonly id: string;
  /** In base64url. */
  readonly publicKey: string;
  readonly counter: number;
}

/** The site that a passkey belongs to, and the secret that signs its challenges. */
export interface RelyingParty {
  readonly origin: string;
  readonly secret: string;
}

/** A challenge that has been answered, and must not be again while it lasts. */
export interface UsedChallenge {
  readonly challenge: string;
  readonly until: number;
}

/** The library is large, and most requests never need it started. */
function library(): Promise<typeof import("@simplewebauthn/server")> {
  return import("@simplewebauthn/server");
}

/** A challenge is signed rather than stored, so asking for one costs nothing. */
function newChallenge(purpose: string, { secret }: RelyingParty): string {
  return sign(purpose, `${Date.now() + CHALLENGE_LIFE}.${newId()}`, secret);
}

function isLive(challenge: string, purpose: string, { secret }: RelyingParty): boolean {
  const text = unsign(purpose, textOf(challenge), secret);
  return text !== null && Number.parseInt(text, 10) > Date.now();
}

function textOf(base64url: string): string {
  return /^[\w-]*$/.test(base64url) && base64url.length % 4 !== 1
    ? new TextDecoder().decode(decodeBase64Url(base64url))
    : "";
}

function expectations({ origin }: RelyingParty): {
  expectedOrigin: string;
  expectedRPID: string;
  requireUserVerification: boolean;
} {
  const expectedRPID = new URL(origin).hostname;
  return { expectedOrigin: origin, expectedRPID, requireUserVerification: false };
}

export async function creationOptions(
  player: { id: string; name: string },
  known: readonly Credential[],
  party: RelyingParty,
): Promise<CreationOptions> {
  return (await library()).generateRegistrationOptions({
    rpName: "Longline",
    rpID: new URL(party.origin).hostname,
    userID: new Uint8Array(new TextEncoder().encode(player.id)),
    userName: player.name,
    userDisplayName: player.name,
    challenge: newChallenge(`new-passkey ${player.id}`, party),
    excludeCredentials: known.map(({ id }) => ({ id })),
    authenticatorSelection: { residentKey: "required", userVerification: "preferred" },
  });
}

/** Written out here, since it is asked of the Worker itself, which has no time to start the library. */
export function requestOptions(party: RelyingParty): RequestOptions {
  const challenge = new TextEncoder().encode(newChallenge("sign-in", party));
  return {
    rpId: new URL(party.origin).hostname,
    challenge: base64urlOf(challenge),
    timeout: CHALLENGE_LIFE,
    userVerification: "preferred",
  };
}

export async function verifyNew(
  player: string,
  passkey: NewPasskey,
  party: RelyingParty,
): Promise<Result<Credential>> {
  const verdict = await (
    await library()
  )
    .verifyRegistrationResponse({
      response: { ...passkey, clientExtensionResults: {} },
      expectedChallenge: (challenge) => isLive(challenge, `new-passkey ${player}`, party),
      ...expectations(party),
    })
    .catch(() => null);
  if (!verdict?.verified) return WRONG_PASSKEY;
  const { id, publicKey, counter } = verdict.registrationInfo.credential;
  return ok({ id, publicKey: base64urlOf(publicKey), counter });
}

/** A passkey carries its player's id, so that no directory of them is needed. */
export function ownerOfPasskey({ response }: PasskeyProof): string | null {
  const player = textOf(response.userHandle ?? "");
  return isId(player) ? player : null;
}

export async function verifyProof(
  proof: PasskeyProof,
  { id, publicKey, counter }: Credential,
  party: RelyingParty,
): Promise<Result<{ counter: number; spent: UsedChallenge }>> {
  let answered = "";
  const verdict = await (
    await library()
  )
    .verifyAuthenticationResponse({
      response: { ...proof, clientExtensionResults: {} },
      credential: { id, publicKey: new Uint8Array(decodeBase64Url(publicKey)), counter },
      expectedChallenge: (challenge) => isLive((answered = challenge), "sign-in", party),
      ...expectations(party),
    })
    .catch(() => null);
  if (!verdict?.verified) return WRONG_PASSKEY;
  const spent = { challenge: textOf(answered), until: Date.now() + CHALLENGE_LIFE };
  return ok({ counter: verdict.authenticationInfo.newCounter, spent });
}
