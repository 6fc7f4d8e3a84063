import { ok, refuse, type Result } from "../../refusal.ts";
import { CARDS } from "./cards.ts";
import { isCircle } from "./sea.ts";
import type { Move } from "./types.ts";
import * as m from "./messages.ts";

export function parse(text: string): Result<Move> {
  const plain = text.toLowerCase().replaceAll(/\s/g, "");

  const at = plain.slice("place".length);
  if (plain.startsWith("place") && isCircle(at)) return ok({ kind: "place", at });

  const card = CARDS.find((name) => plain === `card${name}`);
  if (card) return ok({ kind: "card", card });

  const [from, sign, to] = [plain.slice(0, 2), plain[2], plain.slice(3)];
  if (isCircle(from) && isCircle(to) && (sign === "-" || sign === "x")) {
    return ok({ kind: sign === "-" ? "slide" : "attack", from, to });
  }

  return refuse("bad-notation", m.badNotation);
}

export function print(move: Move): string {
  if (move.kind === "place") return `place ${move.at}`;
  if (move.kind === "card") return `card ${move.card}`;
  return `${move.from}${move.kind === "slide" ? "-" : "x"}${move.to}`;
}
