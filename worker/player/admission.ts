import type { PasskeyProof } from "../../shared/protocol/account.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import { verifyProof, WRONG_PASSKEY, type RelyingParty } from "../identity/passkeys.ts";
import { WRONG_LINK } from "../identity/recovery.ts";
import { opens, WRONG_SIGN_IN } from "../mail/links.ts";
import { WRONG_CODE } from "../pairing/codes.ts";
import type { Account } from "./account.ts";
import { deviceIn, signedIn, type DeviceInfo } from "./devices.ts";
import type { PlayerStore } from "./store.ts";

/** How a new device shows that it is this player's. */
export type Proof =
  /** The device `from` vouches for it: by a code that has been redeemed, or by its own token. */
  | { by: "code"; from: string }
  | { by: "recovery"; hash: string }
  | { by: "email"; hash: string }
  | { by: "passkey"; credential: PasskeyProof; party: RelyingParty };

/** A device's request to become `player`'s. */
export interface SignIn {
  readonly player: string;
  readonly proof: Proof;
  readonly device: DeviceInfo;
  /** Whether the guest who has the device hands their games over. */
  readonly merge: boolean | undefined;
}

/** Signs a device in if its proof holds. */
export async function admit(
  store: PlayerStore,
  proof: Proof,
  arrival: DeviceInfo,
): Promise<Result<Home["player"]>> {
  const enter = (account: Account): Result<Home["player"]> => {
    store.save(signedIn(account, arrival, Date.now()));
    return ok({ id: account.id, name: account.name });
  };
  const { account } = store;
  if (proof.by === "code")
    return account && deviceIn(account, proof.from) ? enter(account) : WRONG_CODE;
  if (proof.by === "recovery")
    return account?.recovery?.hash === proof.hash ? enter(account) : WRONG_LINK;
  if (proof.by === "email") {
    return account && opens(account.signInLink, proof.hash)
      ? enter({ ...account, signInLink: undefined })
      : WRONG_SIGN_IN;
  }

  const { id } = proof.credential;
  const passkey = account?.passkeys.find((one) => one.id === id);
  const verdict = passkey
    ? await verifyProof(proof.credential, passkey, proof.party)
    : WRONG_PASSKEY;
  if (!verdict.ok) return verdict;
  // Other requests ran during the check, so the account is read again.
  const latest = store.account;
  const { counter, spent } = verdict.value;
  if (!latest || latest.spent.some(({ challenge }) => challenge === spent.challenge))
    return WRONG_PASSKEY;
  return enter({
    ...latest,
    passkeys: latest.passkeys.map((one) => (one.id === id ? { ...one, counter } : one)),
    spent: [...latest.spent.filter(({ until }) => until > Date.now()), spent],
  });
}
