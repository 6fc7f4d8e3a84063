import type { Happening, Seat, Task } from "../../game.ts";
import { semicolon } from "../../punctuation.messages.ts";
import { listed, type Voice, person } from "../../voice.ts";
import { language } from "../../wording/language.ts";
import { cardsOf, type Card, type Deck, type HalfSuit } from "./cards.ts";
import { legal } from "./legal.ts";
import * as m from "./messages.ts";
import * as tasks from "./tasks.messages.ts";
import { otherTeam, teamName, teamOf, withCards } from "./teams.ts";
import type { Literature, Options, Verdict, View } from "./types.ts";

const SYMBOLS: Readonly<Record<string, string>> = { C: "♣", D: "♦", H: "♥", S: "♠" };
const LETTERS: Readonly<Partial<Record<string, () => string>>> = {
  J: m.jackLetter,
  Q: m.queenLetter,
  K: m.kingLetter,
  A: m.aceLetter,
};

/** "9", "10" or "Q". */
export function rankName(card: Card): string {
  return LETTERS[card[0]]?.() ?? (card[0] === "T" ? "10" : card[0]);
}

/** "9♠", "10♥" or "red joker". */
export function cardName(card: Card): string {
  if (card[0] === "X") return card === "XR" ? m.redJoker() : m.blackJoker();
  return rankName(card) + SYMBOLS[card[1]];
}

export function cardNames(cards: readonly Card[]): string {
  return listed(cards.map(cardName));
}

/** "low spades", or "eights and jokers". */
export function halfSuitName(half: HalfSuit): string {
  const [height, suit] = half.split("-");
  if (!suit) return m.eights();
  return height === "low" ? m.low({ suit }) : m.high({ suit });
}

/** "Ana", or "You": for a name that stands alone. */
export function seatLabel(voice: Voice, seat: Seat): string {
  return seat === voice.you ? m.you() : voice.names[seat];
}

/** For a message about what one player did to another. */
export function pair(
  voice: Voice,
  seat: Seat,
  other: Seat,
): { reader: string; name: string; other: string } {
  const reader = voice.you === seat ? "mover" : voice.you === other ? "target" : "neither";
  return { reader, name: voice.names[seat], other: voice.names[other] };
}

/** "Ana holds the 2♠ and 3♠." */
export function holding(voice: Voice, seat: Seat, cards: readonly Card[]): string {
  return m.holds({ ...person(voice, seat), cards: cardNames(cards) });
}

/** Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  const written = (share: number): string =>
    share.toLocaleString(language().locale, { style: "percent" });
  if (chance > 0 && chance < 0.01) return `<${written(0.01)}`;
  if (chance < 1 && chance > 0.99) return `>${written(0.99)}`;
  return written(Math.round(chance * 100) / 100);
}

export function describe(
  { seat, event }: Happening<Literature>,
  voice: Voice,
  { deck }: Options,
): string {
  if (event.kind === "pass") return m.passed(pair(voice, seat, event.to));
  if (event.kind === "claim") return describeClaim(seat, event, voice, deck);
  const ask = { ...pair(voice, seat, event.of), card: cardName(event.card) };
  return event.hit ? m.hit(ask) : m.missed(ask);
}

function describeClaim(seat: Seat, verdict: Verdict, voice: Voice, deck: Deck): string {
  const { half, holders, truth, winner, turnTo } = verdict;
  const claim = { ...person(voice, seat), half: halfSuitName(half) };
  const ours = voice.you !== null && teamOf(voice.you) === winner;
  if (winner === teamOf(seat)) {
    return ours ? m.claimedForUs(claim) : m.claimedForThem({ ...claim, team: teamName(winner) });
  }
  const cards = cardsOf(deck, half);
  const misplaced = [...cards.keys()].filter((at) => truth[at] !== holders[at]);
  const corrections = [...new Set(misplaced.map((at) => truth[at]))].map((holder) => {
    const held = misplaced.filter((at) => truth[at] === holder).map((at) => cards[at]);
    return m.correction({ ...person(voice, holder), cards: cardNames(held) });
  });
  return [
    m.claimedWrongly({ ...claim, corrections: corrections.join(semicolon()) }),
    winner === null ? m.nobodyScores() : m.theyGoTo({ ours, team: teamName(winner) }),
    ...(turnTo === null ? [] : [m.turnGoesTo(person(voice, turnTo))]),
  ].join(" ");
}

const PASS: Task = {
  yourMove: tasks.passYours,
  instruction: tasks.passNow,
  waitingFor: tasks.passAwaited,
  waitingBriefly: tasks.passAwaitedBriefly,
};
const CLAIM: Task = {
  yourMove: tasks.claimYours,
  instruction: tasks.claimNow,
  waitingFor: tasks.claimAwaited,
  waitingBriefly: tasks.claimAwaitedBriefly,
};
const ASK: Task = {
  yourMove: tasks.askYours,
  instruction: tasks.askNow,
  waitingFor: tasks.askAwaited,
  waitingBriefly: tasks.askAwaitedBriefly,
};

/** Others cannot tell that a hand holds only whole half-suits, so only its owner is told to claim. */
export function task(view: View, seat: Seat): Task {
  if (view.counts[seat] === 0) return PASS;
  const nobodyToAsk = withCards(view.counts, otherTeam(teamOf(seat))).length === 0;
  return nobodyToAsk || (view.seat === seat && legal(view).length === 0) ? CLAIM : ASK;
}

export function summons(view: View, last: Happening<Literature> | null, voice: Voice): string {
  const news = last ? describe(last, voice, view.options) : tasks.begun();
  const wanted = view.seat === null ? ASK : task(view, view.seat);
  if (wanted === ASK) return `${news} ${tasks.turnToAsk()}`;
  return `${news} ${wanted === PASS ? tasks.turnToPass() : tasks.turnToClaim()}`;
}
