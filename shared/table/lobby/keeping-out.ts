import { LIMITS } from "../../limits.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import type { Draft } from "../draft.ts";
import { markedAsBot } from "../names.ts";
import type { Profile, TableState } from "../state.ts";
import { checkHost } from "./lobby.ts";
import * as m from "./door.messages.ts";

/** Someone who may take no seat at a table, until its host says so or its game ends. */
export interface KeptOut extends Pick<Profile, "id" | "name"> {
  /** What the host knows the entry by, since a player's id is shown to nobody else. */
  readonly n: number;
}

/** An entry keeps no profile, so a bot account's mark is kept with its name. */
function listedAs({ name, bot }: Profile): string {
  return bot ? markedAsBot(name) : name;
}

export function isKeptOut(table: TableState, player: string | null): boolean {
  return table.keptOut?.some(({ id }) => id === player) ?? false;
}

export function checkWelcome(table: TableState, player: string): Refusal | void {
  if (isKeptOut(table, player)) return refuse("kept-out", m.keptOut);
}

/** A full list is refused, since forgetting the oldest would let them back in unannounced. */
export function keepOut(table: TableState, profile: Profile | undefined): Refusal | void {
  const list = table.keptOut ?? [];
  if (!profile || profile.id === table.host) return refuse("nobody-to-keep-out", m.nobodyToKeepOut);
  if (list.length >= LIMITS.keptOut) return refuse("too-many-kept-out", m.tooManyKeptOut);
  table.keptOut = [...list, { id: profile.id, name: listedAs(profile), n: table.rev }];
}

/** Letting someone in twice is harmless. */
export function letIn({ table }: Draft, by: string, n: number): Refusal | void {
  const refusal = checkHost(table, by);
  if (refusal) return refusal;
  table.keptOut &&= table.keptOut.filter((one) => one.n !== n);
}

/** The entry for player `id` follows their new name, passes to their heir, or without either goes. */
export function reviseKeptOut(table: TableState, id: string, next: Profile | null): void {
  const passes = next && (next.id === id || !isKeptOut(table, next.id));
  table.keptOut &&= table.keptOut.flatMap((one) => {
    if (one.id !== id) return one;
    return passes ? { ...one, id: next.id, name: listedAs(next) } : [];
  });
}
