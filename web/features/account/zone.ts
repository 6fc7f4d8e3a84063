import type { Home } from "../../../shared/protocol/snapshot.ts";
import { offsetAt, type Sleep } from "../../../shared/time.ts";

export const USUAL_SLEEP: Sleep = { from: "23:00", to: "08:00" };

export function browserZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** "America/New_York" as "New York time". */
export function zoneInWords(zone: string): string {
  return `${zone.slice(zone.lastIndexOf("/") + 1).replaceAll("_", " ")} time`;
}

/** Whether the stored sleep hours fall at another time of day here. One zone can have several names. */
export function hasTravelled({ zone, sleep }: Home["rest"], now: number): boolean {
  return sleep !== null && offsetAt(zone, now) !== offsetAt(browserZone(), now);
}
