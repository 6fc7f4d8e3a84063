const FIRST_WAIT = 2000;
const LONGEST_WAIT = 3600_000;

/** How long to wait after the `failures`th failure in a row: 2 s, doubling up to an hour. */
export function backoff(failures: number): number {
  return Math.min(FIRST_WAIT * 2 ** (failures - 1), LONGEST_WAIT);
}
