import { language } from "./wording/language.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** These two stand apart from the other limits, since pages need them that have no room for the rest. */
export const HOLIDAY_DAYS_A_YEAR = 30;
export const LOBBY_DAYS = 14;

/** Hours of the local clock, such as "23:00" to "07:00". */
export interface Sleep {
  readonly from: string;
  readonly to: string;
}

/** A span in its largest unit that says enough: "12 seconds", "14 hours", "3 days". */
export function spanInWords(span: number): string {
  const units = [
    [DAY, "day"],
    [HOUR, "hour"],
    [MINUTE, "minute"],
  ] as const;
  const [size, unit] = units.find(([one]) => span >= 2 * one || span === one) ?? [SECOND, "second"];
  const count = Math.max(0, Math.floor(span / size));
  return count.toLocaleString(language().locale, { style: "unit", unit, unitDisplay: "long" });
}

/** Cloudflare's free plan counts each day from midnight UTC. */
export function quotaReturnsAt(now: number): number {
  return now - (now % DAY) + DAY;
}
