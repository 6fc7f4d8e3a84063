import { Hono, type Context } from "hono";
import { LIMITS } from "../../shared/limits.ts";
import { hashOf } from "../../shared/proof/hashes.ts";
import {
  CodeSignInSchema,
  EmailSignInSchema,
  PasskeySignInSchema,
  RecoverySignInSchema,
  type SignedIn,
} from "../../shared/protocol/account.ts";
import { NewDeviceSchema } from "../../shared/protocol/requests.ts";
import type { Result } from "../../shared/refusal.ts";
import { type Bound, playerOf } from "../env.ts";
import { body } from "../http/input.ts";
import { perAddress, perPlayer } from "../http/rates.ts";
import { accepted, BUSY, NOT_SIGNED_IN, Refused } from "../http/refusals.ts";
import { ownerOfPasskey, requestOptions, WRONG_PASSKEY } from "../identity/passkeys.ts";
import { ownerOfSecret, WRONG_LINK } from "../identity/recovery.ts";
import { claimant, distrust, identify, languageOf, openSession } from "../identity/session.ts";
import { derivedId } from "../identity/token.ts";
import { WRONG_SIGN_IN } from "../mail/links.ts";
import { redeemCode } from "../pairing/codes.ts";
import type { Proof } from "../player/admission.ts";
import { accountView, TOO_MANY_DEVICES } from "./account.ts";
import { partyOf, thisDevice } from "./player-calls.ts";

/** Of two sign-ins that hold each other up, the one that waits less gets through. */
const WAITS_WHEN_BUSY = { shorter: 20, longer: 200 };
const MOST_TRIES = 4;

/** Makes this device the player's, and settles what becomes of whoever had it until now. */
async function signIn(
  c: Context<Bound>,
  id: string,
  proof: Proof,
  merge: boolean | undefined,
  tries = 1,
): Promise<SignedIn> {
  const guest = await identify(c, 0);
  const device = thisDevice(c, guest?.player === id ? guest.device : undefined);
  const leaver = guest?.player === id ? null : guest;
  const language = await languageOf(c);
  const admitted: Result<SignedIn["player"]> = await (leaver
    ? playerOf(c.env, leaver.player).signInAs(
        leaver.device,
        { player: id, proof, device, merge },
        language,
      )
    : playerOf(c.env, id).signIn(proof, device, language));
  const passing = !admitted.ok && [BUSY.code, NOT_SIGNED_IN.code].includes(admitted.code);
  if (passing && tries < MOST_TRIES) {
    await scheduler.wait(WAITS_WHEN_BUSY[(leaver?.player ?? "") < id ? "shorter" : "longer"]);
    return signIn(c, id, proof, merge, tries + 1);
  }
  const player = accepted(admitted);
  if (leaver) distrust(leaver.device);
  return { player, token: openSession(c, { player: id, device: device.id }) };
}

/** An app that Safari installs starts with a copy of Safari's cookie, and so as the same device. */
async function signInApp(c: Context<Bound>, request: string): Promise<SignedIn> {
  const { player, device: from } = claimant(c);
  const id = derivedId(["app", player, from, request], c.env.TOKEN_SECRET);
  const { devices } = await accountView(c);
  if (devices.filter((other) => other.id !== id).length >= LIMITS.devices)
    throw new Refused(TOO_MANY_DEVICES);
  const app = { ...thisDevice(c, id), browser: "Longline" };
  const admitted: Result<SignedIn["player"]> = await playerOf(c.env, player).signIn(
    { by: "code", from },
    app,
    await languageOf(c),
  );
  return { player: accepted(admitted), token: openSession(c, { player, device: id }) };
}

export const signInRoutes = new Hono<Bound>()
  .post("/code", perAddress("SIGN_INS"), body(CodeSignInSchema), async (c) => {
    const { code, merge } = c.req.valid("json");
    const { player, device } = accepted(await redeemCode(c.env, code));
    return c.json(await signIn(c, player, { by: "code", from: device }, merge));
  })
  .post("/app", perPlayer("COSTLY_REQUESTS"), body(NewDeviceSchema), async (c) =>
    c.json(await signInApp(c, c.req.valid("json").id)),
  )
  .post("/recovery", perAddress("SIGN_INS"), body(RecoverySignInSchema), async (c) => {
    const { secret, merge } = c.req.valid("json");
    const player = ownerOfSecret(secret);
    if (!player) throw new Refused(WRONG_LINK);
    return c.json(await signIn(c, player, { by: "recovery", hash: hashOf(secret) }, merge));
  })
  .post("/email/link", perAddress("SIGN_INS"), body(EmailSignInSchema), async (c) => {
    const { key, merge } = c.req.valid("json");
    const player = ownerOfSecret(key);
    if (!player) throw new Refused(WRONG_SIGN_IN);
    return c.json(await signIn(c, player, { by: "email", hash: hashOf(key) }, merge));
  })
  .post("/passkey/options", (c) => c.json(requestOptions(partyOf(c))))
  .post("/passkey", perAddress("SIGN_INS"), body(PasskeySignInSchema), async (c) => {
    const { credential, merge } = c.req.valid("json");
    const player = ownerOfPasskey(credential);
    if (!player) throw new Refused(WRONG_PASSKEY);
    return c.json(await signIn(c, player, { by: "passkey", credential, party: partyOf(c) }, merge));
  });
