import { withHoliday } from "../time/clock.ts";
import type { Draft } from "../draft.ts";
import {
  amendTurn,
  personIn,
  seatOf,
  turnOf,
  type Profile,
  type Seated,
  type TableState,
} from "../state.ts";

/** Takes in a player's latest profile, which may come twice or out of order. */
export function learn(draft: Draft, profile: Profile): void {
  const { table } = draft;
  table.declined = table.declined.map((one) =>
    one.id === profile.id ? { ...one, name: profile.name } : one,
  );
  const seat = seatOf(table, profile.id);
  const person = personIn(table, seat);
  if (seat === null || !person || person.profile.rev >= profile.rev) return;
  takeProfile(draft, { seat, person }, profile);
}

/** A running clock follows the profile's holiday. */
export function takeProfile(
  { table, now }: Draft,
  { seat, person }: Seated,
  profile: Profile,
): void {
  person.profile = profile;
  const clock = turnOf(table, seat)?.clock;
  if (clock)
    amendTurn(table, seat, { clock: withHoliday(table, clock, profile.rest.holiday, now) });
}

/** Whether this table has heard that the device was signed out. */
export function isSignedOut(table: TableState, player: string, device: string): boolean {
  return personIn(table, seatOf(table, player))?.profile.signedOut.includes(device) ?? false;
}
