import { DAY, HOUR, SECOND, spanInWords } from "../../shared/time.ts";

const days = (count: number): number => (count * DAY) / SECOND;

export const USUAL_PACE = days(3);

/** The paces on offer, in seconds per move. */
export const PACES = [
  { value: 60, label: "Live" },
  { value: days(1), label: "1 day" },
  { value: days(3), label: "3 days" },
  { value: days(7), label: "7 days" },
  { value: null, label: "None" },
];

export function paceInWords(secondsPerMove: number | null): string {
  if (secondsPerMove === null) return "No clock: take as long as you like.";
  const span = secondsPerMove * SECOND;
  return `${span < HOUR ? "Live: " : ""}${spanInWords(span)} a move, then a bot finishes the turn.`;
}
