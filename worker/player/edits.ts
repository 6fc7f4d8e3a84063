import type { AvatarCode } from "../../shared/avatars.ts";
import { LIMITS } from "../../shared/limits.ts";
import { minutesAsleep } from "../../shared/local-time.ts";
import type { Kinds } from "../../shared/protocol/account.ts";
import type { EmailMode } from "../../shared/protocol/email.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import type { Span } from "../../shared/table/time/rest.ts";
import { DAY, type Sleep } from "../../shared/time.ts";
import { platformOf, type Platform } from "../identity/device-label.ts";
import type { Credential } from "../identity/passkeys.ts";
import { noAddress } from "../mail/messages.ts";
import { inMode } from "../mail/queue.ts";
import * as m from "../messages.ts";
import type { StoredSubscription } from "../push/web-push.ts";
import type { Webhook } from "../push/webhook.ts";
import { type Account, chosenLanguage } from "./account.ts";
import { deviceIn, signedOut, subscribed, withDevice } from "./devices.ts";

type SleepHours = Pick<Account, "zone" | "sleep">;

/** What a player can change about themselves. */
export type Edit =
  | { type: "name"; name: string }
  | { type: "language"; language: string; chosen?: boolean }
  | { type: "avatar"; avatar: AvatarCode | null }
  | { type: "subscribe"; subscription: StoredSubscription }
  | { type: "unsubscribe" }
  | { type: "webhook"; webhook: Webhook | null }
  | { type: "email-mode"; mode: EmailMode }
  | { type: "remove-email" }
  | { type: "kinds"; kinds: Partial<Kinds> }
  | ({ type: "sleep"; from?: SleepHours } & SleepHours)
  | { type: "holiday"; days: number }
  | { type: "add-passkey"; credential: Credential }
  | { type: "remove-passkey" | "sign-out"; id: string };

/** The account after an edit made on `device`. */
export function edited(account: Account, device: string, edit: Edit, now: number): Result<Account> {
  switch (edit.type) {
    case "name":
      return ok({ ...account, name: edit.name });
    case "language": {
      const { language, chosen = true } = edit;
      const yields = !chosen && chosenLanguage(account);
      return ok(yields ? account : { ...account, language, languageChosen: chosen });
    }
    case "avatar":
      return ok({ ...account, avatar: edit.avatar ?? undefined });
    case "subscribe":
      return deviceIn(account, device)?.deadEndpoint === edit.subscription.endpoint
        ? refuse("subscription-gone", m.subscriptionGone)
        : ok(subscribed(account, device, edit.subscription));
    case "unsubscribe":
      return ok(withDevice(account, device, { subscription: null }));
    case "webhook":
      return ok({ ...account, webhook: edit.webhook && { ...edit.webhook, lastDelivery: null } });
    case "email-mode":
      return account.email
        ? ok({ ...account, email: inMode(account.email, edit.mode) })
        : refuse("no-address", noAddress);
    case "remove-email":
      return ok({ ...account, email: undefined, unconfirmed: undefined, signInLink: undefined });
    case "kinds":
      return ok({ ...account, kinds: { ...account.kinds, ...edit.kinds } });
    case "sleep":
      if (edit.from && !sleepAlike(edit.from, account) && !sleepAlike(edit, account))
        return refuse("changed", m.sleepChanged);
      return ok({ ...account, zone: edit.zone, sleep: sleepOrNone(edit.sleep) });
    case "holiday":
      return onHoliday(account, edit.days, now);
    case "add-passkey":
      return withPasskey(account, edit.credential, deviceIn(account, device) ?? platformOf(), now);
    case "remove-passkey":
      return ok({ ...account, passkeys: account.passkeys.filter(({ id }) => id !== edit.id) });
    case "sign-out":
      return deviceIn(account, edit.id)
        ? ok(signedOut(account, edit.id, now))
        : refuse("no-such-device", m.noSuchDevice);
  }
}

export function sleepOrNone(sleep: Sleep | null): Sleep | null {
  return sleep && minutesAsleep(sleep) > 0 ? sleep : null;
}

function sleepAlike(one: SleepHours, other: SleepHours): boolean {
  const [a, b] = [sleepOrNone(one.sleep), sleepOrNone(other.sleep)];
  return a && b ? a.from === b.from && a.to === b.to && one.zone === other.zone : a === b;
}

function withPasskey(
  account: Account,
  credential: Credential,
  { browser, system }: Platform,
  addedAt: number,
): Result<Account> {
  if (account.passkeys.some(({ id }) => id === credential.id)) return ok(account);
  if (account.passkeys.length >= LIMITS.passkeys) {
    return refuse("too-many-passkeys", () => m.tooManyPasskeys({ count: LIMITS.passkeys }));
  }
  return ok({
    ...account,
    passkeys: [...account.passkeys, { ...credential, browser, system, addedAt }],
  });
}

const YEAR = 365 * DAY;

/** A day that was begun counts whole, and comes back a year after its holiday ended. */
function daysLeft(holidays: readonly Span[], now: number): number {
  const recent = holidays.filter(({ to }) => to > now - YEAR);
  return (
    LIMITS.holidayDaysAYear -
    recent.reduce((used, { from, to }) => used + Math.ceil((to - from) / DAY), 0)
  );
}

/** A holiday for `days` from now, in place of what is left of a running one. */
export function onHoliday(account: Account, days: number, now: number): Result<Account> {
  const earlier = account.holidays.filter(({ to }) => to <= now && to > now - YEAR);
  const from = account.holidays.find(({ to }) => to > now)?.from ?? now;
  const to = now + days * DAY;
  const holidays = to > from ? [...earlier, { from, to }] : earlier;
  if (daysLeft(holidays, now) >= 0) return ok({ ...account, holidays });
  const left = daysLeft([...earlier, { from, to: now }], now);
  return refuse("holiday-too-long", () => m.holidayTooLong({ left }));
}

export function restSettingsOf({ zone, sleep, holidays }: Account, now: number): Home["rest"] {
  const holidayUntil = holidays.find(({ to }) => to > now)?.to ?? null;
  return { zone, sleep, holidayUntil, holidayDaysLeft: daysLeft(holidays, now) };
}
