import type { Seat } from "../../game.ts";
import { ok, refuse, type Refusal, type Result } from "../../refusal.ts";
import type { Draft } from "../draft.ts";
import * as m from "../messages.ts";
import { notify } from "../notifications/outbox.ts";
import { seatedAt } from "../play/moves.ts";
import {
  newPerson,
  NOBODY,
  peopleAt,
  personIn,
  seatOf,
  type Profile,
  type TableState,
} from "../state.ts";
import { checkOpen, join, NO_SUCH_SEAT } from "./lobby.ts";

/** Keeps a free seat for `guest`, and sends for them. Inviting someone who has a seat is harmless. */
export function invite(draft: Draft, by: string, guest: Profile): Refusal | void {
  const { table } = draft;
  const refusal = checkInviter(table, by);
  if (refusal || seatOf(table, guest.id) !== null) return refusal;
  if (unwanted(table, by).includes(guest.id)) return refuse("not-invitable", m.notInvitable);
  const seat = table.seats.findIndex(({ kind }) => kind === "free");
  if (seat < 0) return refuse("table-full", m.tableFull);
  table.seats[seat] = { ...newPerson(guest, "invited"), invitation: { by, rematch: false } };
  table.removed = table.removed.filter((id) => id !== guest.id);
  notify(draft, seat, { kind: "invitation" });
}

/** Anyone who could invite a friend may seat a bot of their own, which needs no asking. */
export function seatBot(draft: Draft, by: string, bot: Profile, seat?: Seat): Refusal | void {
  const { table } = draft;
  // A repeat is harmless, even if the first filled the table and so began the game.
  if (seatOf(table, bot.id) !== null) return;
  if (unwanted(table, by).includes(bot.id)) return refuse("not-invitable", m.botUnwanted);
  return checkInviter(table, by) ?? join(draft, bot, { seat }, by);
}

/** The ids of those whom it is no use for `by` to invite. */
export function uninvitable(table: TableState, by: string): Result<string[]> {
  const seated = peopleAt(table).map(({ person }) => person.profile.id);
  return checkInviter(table, by) ?? ok([...seated, ...unwanted(table, by)]);
}

/** Who has another seat at the table of `by`, so that they can be blocked. */
export function neighbourOf(
  table: TableState,
  by: string,
  seat: Seat,
): Result<Pick<Profile, "id" | "name">> {
  const seated = seatedAt(table, by);
  if (!seated.ok) return seated;
  const { id = NOBODY, name = "", bot } = personIn(table, seat)?.profile ?? {};
  return id === NOBODY || id === by || bot ? NO_SUCH_SEAT : ok({ id, name });
}

function checkInviter(table: TableState, by: string): Refusal | undefined {
  const seated = seatedAt(table, by);
  if (!seated.ok) return seated;
  if (seated.value.person.presence === "invited") return refuse("not-seated", m.acceptFirst);
  return checkOpen(table) ?? undefined;
}

/** Nobody is asked again once they have declined, or while kept out. Only the host asks back someone removed. */
function unwanted(table: TableState, by: string): string[] {
  const { declined, keptOut = [] } = table;
  return [
    ...[...declined, ...keptOut].map(({ id }) => id),
    ...(by === table.host ? [] : table.removed),
  ];
}
