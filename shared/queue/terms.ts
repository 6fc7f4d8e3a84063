import { DAY, MINUTE, SECOND } from "../time.ts";

/** In seconds a move. There are few, since each one more splits those who are waiting. */
export const OPEN_PACES = [60, 86_400, 259_200] as const;
export type OpenPace = (typeof OPEN_PACES)[number];

/** What one public queue is for. Its tables have the game's usual seats and rules. */
export interface QueueTerms {
  readonly game: string;
  readonly secondsPerMove: OpenPace;
}

export function queueId({ game, secondsPerMove }: QueueTerms): string {
  return `${game}-${secondsPerMove}`;
}

export function isLive({ secondsPerMove }: Pick<QueueTerms, "secondsPerMove">): boolean {
  return secondsPerMove === OPEN_PACES[0];
}

/** How long someone waits for people before bots take the empty seats. */
export function waitForPeople(terms: Pick<QueueTerms, "secondsPerMove">): number {
  return isLive(terms) ? 3 * MINUTE : DAY;
}

/** How long a place is kept without word from its player. */
export function placeLasts(terms: QueueTerms): number {
  return isLive(terms) ? 30 * SECOND : 2 * DAY;
}
