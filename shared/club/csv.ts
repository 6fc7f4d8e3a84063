import type { StandingView } from "../protocol/club.ts";
import * as m from "./csv.messages.ts";

type Cell = string | number | null;

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";
const FORMULA = /^[\s\p{Cf}]*[=+\-@]/u;
const NUMBER_OR_DATE = /^[\s(.$€£]*\d[\d\s.,:/%e+)-]*$/i;

/**
 * Standings for a spreadsheet. The name comes first, since one that splits lines at semicolons
 * respects its quotes only there.
 */
export function standingsCsv(standings: readonly StandingView[]): string {
  const headings = [m.name, m.place, m.played, m.won, m.drawn, m.lost, m.rating, m.provisional];
  const rows = standings.map((row): Cell[] => {
    const { name, place, played, won, drawn, lost, rating } = row;
    return [name, place, played, won, drawn, lost, rating, row.provisional ? m.yes() : m.no()];
  });
  const lines = [headings.map((heading) => heading()), ...rows].map(
    (cells) => `${cells.map(written).join(",")}\r\n`,
  );
  return BYTE_ORDER_MARK + lines.join("");
}

/** An apostrophe keeps as text what a spreadsheet would otherwise run or convert. */
function written(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const plain = cell.normalize("NFKC");
  const mark = FORMULA.test(plain) || NUMBER_OR_DATE.test(plain) ? "'" : "";
  return `"${mark}${cell.replaceAll('"', '""')}"`;
}
