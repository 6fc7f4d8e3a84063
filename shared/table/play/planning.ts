import type { Presence } from "../../protocol/snapshot.ts";

/** What a table keeps of one person's plan. */
export interface Planning {
  plan: object | null;
  planNote: string | null;
  /** The move count at which their standing order was last found to call for nothing. */
  orderIdleAt?: number;
}

export const NO_PLANNING: Planning = { plan: null, planNote: null };

const SET_ASIDE = "Your plan was cleared when a bot took your seat.";

/**
 * A bot is about to stand in for this person. Their plan goes, or it would play the moment that they
 * came back, in a position that it was not made for. One who can come back is told so.
 */
export function setPlanAside(person: Planning & { readonly presence: Presence }): void {
  if (person.presence === "resigned") Object.assign(person, NO_PLANNING);
  if (!person.plan) return;
  person.plan = null;
  person.planNote = `${person.planNote ?? ""} ${SET_ASIDE}`.trim();
}
