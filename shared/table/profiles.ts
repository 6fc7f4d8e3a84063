import { withHoliday } from "./clock.ts";
import type { Sitting } from "./sitting.ts";
import { amendTurn, personIn, seatOf, turnOf, type Profile } from "./table.ts";

/** Takes in a player's latest profile, which may come twice or out of order. */
export function learn(sitting: Sitting, profile: Profile): void {
  const { table, now } = sitting;
  const seat = seatOf(table, profile.id);
  const person = personIn(table, seat);
  if (seat === null || !person || person.profile.rev >= profile.rev) {
    sitting.unseen = true;
    return;
  }
  person.profile = profile;
  const clock = turnOf(table, seat)?.clock;
  if (clock)
    amendTurn(table, seat, { clock: withHoliday(table, clock, profile.rest.holiday, now) });
}
