import { DAY, HOUR, SECOND, spanInWords } from "../../../shared/time.ts";
import * as m from "./messages.ts";

export interface Pace {
  readonly secondsPerMove: number | null;
  readonly bankSeconds?: number | null;
}

export const USUAL_PACE = (3 * DAY) / SECOND;

export function paceInWords({ secondsPerMove, bankSeconds }: Pace): string {
  if (secondsPerMove === null) return m.noClock();
  const span = spanInWords(secondsPerMove * SECOND);
  const live = secondsPerMove * SECOND < HOUR;
  if (!bankSeconds) return live ? m.livePace({ span }) : m.pace({ span });
  const spans = { span, bank: spanInWords(bankSeconds * SECOND) };
  return live ? m.liveBank(spans) : m.bank(spans);
}
