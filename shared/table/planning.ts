/** What a table keeps of one person's plan. */
export interface Planning {
  plan: object | null;
  planNote: string | null;
}

export const NO_PLANNING: Planning = { plan: null, planNote: null };

/** A bot is about to stand in for this person. */
export function setPlanAside(person: Planning): void {
  Object.assign(person, NO_PLANNING);
}
