import { DAY, HOUR, SECOND, spanInWords } from "../../shared/time.ts";
import * as m from "./terms.messages.ts";

const days = (count: number): number => (count * DAY) / SECOND;

export const USUAL_PACE = days(3);

/** The paces on offer, in seconds per move. */
export const PACES = [60, days(1), days(3), days(7), null].map((value) => ({
  value,
  get label(): string {
    if (value === null) return m.noPace();
    return value * SECOND < HOUR ? m.live() : spanInWords(value * SECOND);
  },
}));

export function paceInWords(secondsPerMove: number | null): string {
  if (secondsPerMove === null) return m.noClock();
  const span = spanInWords(secondsPerMove * SECOND);
  return secondsPerMove * SECOND < HOUR ? m.livePace({ span }) : m.pace({ span });
}
