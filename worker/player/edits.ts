import { ok, type Result } from "../../shared/refusal.ts";
import type { Sleep } from "../../shared/time.ts";
import type { StoredSubscription } from "../push/subscription.ts";
import { subscribed, type Account } from "./account.ts";
import { onHoliday } from "./holidays.ts";

/** What a player can change about themselves. */
export type Edit =
  | { type: "subscribe"; subscription: StoredSubscription }
  | { type: "sleep"; zone: string; sleep: Sleep | null }
  | { type: "holiday"; days: number };

/** The account after an edit made on `device`. */
export function edited(account: Account, device: string, edit: Edit, now: number): Result<Account> {
  switch (edit.type) {
    case "subscribe":
      return ok(subscribed(account, device, edit.subscription));
    case "sleep":
      return ok({ ...account, zone: edit.zone, sleep: edit.sleep });
    case "holiday":
      return onHoliday(account, edit.days, now);
  }
}
