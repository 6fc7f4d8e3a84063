import { createSignal } from "solid-js";
import type { AccountView } from "../../../shared/protocol/account.ts";
import type { Result } from "../../../shared/refusal.ts";
import { getAccount } from "../../net/account-api.ts";
import { player } from "../../net/session.ts";

const [loaded, setLoaded] = createSignal<AccountView | null>(null);
let latestRequest = 0;

/** The account of the player on this device, or `null` until it has been fetched. */
export function account(): AccountView | null {
  const view = loaded();
  return view?.player.id === player()?.id ? view : null;
}

export async function refreshAccount(): Promise<Result<AccountView>> {
  const request = ++latestRequest;
  const result = await getAccount();
  if (result.ok && request === latestRequest) setLoaded(result.value);
  return result;
}

/** Shows the account that a change answers with, and passes its result on. */
export async function changeAccount(
  request: () => Promise<Result<AccountView>>,
): Promise<Result<AccountView>> {
  const result = await request();
  if (result.ok) {
    // An answer to an earlier request would undo this change on the screen.
    latestRequest++;
    setLoaded(result.value);
  }
  return result;
}

/** Whether the player could get back in without this device. */
export function hasAnotherWayIn({ devices, passkeys, recoveryAt }: AccountView): boolean {
  return devices.length > 1 || passkeys.length > 0 || recoveryAt !== null;
}
