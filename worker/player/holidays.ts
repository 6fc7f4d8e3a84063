import { LIMITS } from "../../shared/limits.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import type { Span } from "../../shared/table/time/rest.ts";
import { DAY } from "../../shared/time.ts";
import type { Account } from "./account.ts";
import * as m from "../messages.ts";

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
