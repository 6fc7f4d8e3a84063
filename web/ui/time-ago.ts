import { MINUTE, DAY, HOUR } from "../../shared/time.ts";
import { language } from "../../shared/wording/language.ts";
import * as m from "./messages.ts";

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

/** "Just now", "5 minutes ago", "yesterday". */
export function timeAgo(time: number, now: number): string {
  const fitting = UNITS.find(([, length]) => now - time >= length);
  if (!fitting) return m.justNow();
  const [unit, length] = fitting;
  return new Intl.RelativeTimeFormat(language().locale, { numeric: "auto" }).format(
    -Math.floor((now - time) / length),
    unit,
  );
}
