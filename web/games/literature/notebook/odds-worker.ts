import { cardsInPlay } from "../../../../shared/games/literature/cards.ts";
import { type Odds, oddsFrom } from "../../../../shared/games/literature/odds/index.ts";
import { teamOf } from "../../../../shared/games/literature/teams.ts";
import type { Position, Question, Reading } from "./reading.ts";

/** A claim sheet asks about one position again and again. */
let last: { readonly key: string; readonly odds: Odds } | undefined;

function oddsOf({ view, log }: Position): Odds {
  const key = JSON.stringify([view, log]);
  if (last?.key !== key) last = { key, odds: oddsFrom(view, log) };
  return last.odds;
}

function read(question: Question): Reading {
  const { claim, view } = question;
  const { seat, open } = view;
  const odds = oddsOf(question);
  const cards = cardsInPlay(view);
  return {
    places: new Map(cards.map((card) => [card, odds.of(card)])),
    claims: new Map(
      seat === null ? [] : open.map((half) => [half, odds.likeliestClaim(half, teamOf(seat))]),
    ),
    chance: claim ? odds.chanceOfClaim(claim.half, claim.holders) : null,
  };
}

addEventListener("message", ({ data }: MessageEvent<Question>) => postMessage(read(data)));
