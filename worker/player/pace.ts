/** How many tables a player calls at once: well within an invocation's allowance of subrequests. */
export const TABLES_A_ROUND = 20;

const ROUNDS_WITHOUT_PAUSE = 4;
const PAUSE = 2500;

/** The wait after this many rounds in a row, which lets the tables of earlier ones go back to sleep. */
export function pauseAfter(rounds: number): number {
  return rounds < ROUNDS_WITHOUT_PAUSE ? 0 : PAUSE;
}
