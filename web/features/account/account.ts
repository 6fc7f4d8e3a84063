import { createContext, createSignal, useContext } from "solid-js";
import type { AccountView } from "../../../shared/protocol/account.ts";
import type { Result } from "../../../shared/refusal.ts";
import { getAccount } from "../../net/account-api.ts";
import { player } from "../../net/session.ts";

/** The devices, ways in and notification settings of the player on this device, for one page. */
export interface Account {
  /** `null` until it has been fetched. */
  view(): AccountView | null;
  refresh(): Promise<Result<AccountView>>;
  /** Shows the account that a change answers with, and passes its result on. */
  change(request: () => Promise<Result<AccountView>>): Promise<Result<AccountView>>;
}

export const AccountContext = createContext<Account>();

export function useAccount(): Account {
  return useContext(AccountContext);
}

export function createAccount(): Account {
  const [loaded, setLoaded] = createSignal<AccountView | null>(null);
  let latestRequest = 0;
  return {
    view: () => (loaded()?.player.id === player()?.id ? loaded() : null),
    async refresh() {
      const request = ++latestRequest;
      const result = await getAccount();
      if (result.ok && request === latestRequest) setLoaded(result.value);
      return result;
    },
    async change(request) {
      const result = await request();
      if (result.ok) {
        // An answer to an earlier request would undo this change on the screen.
        latestRequest++;
        setLoaded(result.value);
      }
      return result;
    },
  };
}

/** Whether the player could get back in with no device left. */
export function hasLastingWayIn({ passkeys, recoveryAt }: AccountView): boolean {
  return passkeys.length > 0 || recoveryAt !== null;
}
