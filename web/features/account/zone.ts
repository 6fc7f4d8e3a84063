import type { Home } from "../../../shared/protocol/snapshot.ts";
import { minutesAsleep, offsetAt } from "../../../shared/local-time.ts";
import type { Sleep } from "../../../shared/time.ts";

export const USUAL_SLEEP: Sleep = { from: "23:00", to: "08:00" };

/** The sleep hours in force. The server accepts hours of no length, which stop no clock. */
export function sleepOf({ sleep }: Pick<Home["rest"], "sleep">): Sleep | null {
  return sleep && minutesAsleep(sleep) > 0 ? sleep : null;
}

export function browserZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** "America/New_York" as "New York". */
export function cityOf(zone: string): string {
  return zone.slice(zone.lastIndexOf("/") + 1).replaceAll("_", " ");
}

/** Whether the stored sleep hours fall at another time of day here. One zone can have several names. */
export function hasTravelled(rest: Home["rest"], now: number): boolean {
  return sleepOf(rest) !== null && offsetAt(rest.zone, now) !== offsetAt(browserZone(), now);
}
