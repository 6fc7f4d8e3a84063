import { ok, refuse, type Refusal, type Result } from "../../refusal.ts";
import { type Card, HALF_SUIT_SIZE, halfSuitsIn, indexOf } from "./cards.ts";
import * as m from "./messages.ts";
import type { Move, Options } from "./types.ts";

const SYMBOLS: Readonly<Record<string, string>> = {
  "♣": "C",
  "♧": "C",
  "♦": "D",
  "♢": "D",
  "♥": "H",
  "♡": "H",
  "♠": "S",
  "♤": "S",
};

/** Upper case and letters for suits. Phones add a variation selector after a suit's symbol. */
function plain(text: string): string {
  return text
    .toUpperCase()
    .replace(/[\uFE0E\uFE0F]/g, "")
    .replace(/[♠-♧]/g, (symbol) => SYMBOLS[symbol])
    .trim();
}

/** A card as anyone might type it, in the one written form. Whether a deck has it is not checked. */
export function readCard(text: string): Card {
  return plain(text).replace(/\s+/g, "").replace(/^10/, "T");
}

function bad(words: () => string): Refusal {
  return refuse("bad-notation", words);
}

export function parse(text: string, { deck }: Options): Result<Move> {
  const words = plain(text);
  const ask = /^ASK\s*(\d{1,2})\s+(\S+\s*\S?)$/.exec(words);
  if (ask) {
    const card = readCard(ask[2]);
    if (indexOf(deck, card) < 0) return bad(m.noSuchCard);
    return ok({ kind: "ask", of: Number(ask[1]), card });
  }
  const claim = /^CLAIM\s*(EIGHTS|(?:LOW|HIGH)[\s-]*[CDHS])(.*)$/s.exec(words);
  if (claim) {
    const name = claim[1].replace(/[\s-]/g, "");
    const half = halfSuitsIn(deck).find((one) => one.replace("-", "").toUpperCase() === name);
    if (!half) return bad(m.noSuchHalfSuit);
    const holders = claim[2].trim().split(/\s+/);
    if (holders.length !== HALF_SUIT_SIZE || !holders.every((seat) => /^\d{1,2}$/.test(seat))) {
      return bad(m.sixHolders);
    }
    return ok({ kind: "claim", half, holders: holders.map(Number) });
  }
  const pass = /^PASS\s*(\d{1,2})$/.exec(words);
  if (pass) return ok({ kind: "pass", to: Number(pass[1]) });
  return bad(() =>
    m.writeAMove({ ask: "ask 3 9S", claim: "claim low-S 0 0 2 2 4 4", pass: "pass 2" }),
  );
}

export function print(move: Move): string {
  if (move.kind === "ask") return `ask ${move.of} ${move.card}`;
  if (move.kind === "pass") return `pass ${move.to}`;
  return `claim ${move.half} ${move.holders.join(" ")}`;
}
