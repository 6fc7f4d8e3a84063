import type { Happening, Seat, Task } from "../../game.ts";
import { listed, subject, who, type Voice } from "../../voice.ts";
import { cardsOf, type Card, type Deck, type HalfSuit } from "./cards.ts";
import { legal } from "./legal.ts";
import * as tasks from "./tasks.messages.ts";
import { otherTeam, TEAM_NAMES, teamOf, withCards } from "./teams.ts";
import type { Literature, Options, Team, Verdict, View } from "./types.ts";

const SYMBOLS: Readonly<Record<string, string>> = { C: "♣", D: "♦", H: "♥", S: "♠" };
const SUIT_NAMES: Readonly<Record<string, string>> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

/** "9♠", "10♥" or "red joker". */
export function cardName(card: Card): string {
  if (card[0] === "X") return card === "XR" ? "red joker" : "black joker";
  return (card[0] === "T" ? "10" : card[0]) + SYMBOLS[card[1]];
}

/** "low spades", or "eights and jokers". */
export function halfSuitName(half: HalfSuit): string {
  const [height, suit] = half.split("-");
  return suit ? `${height} ${SUIT_NAMES[suit]}` : "eights and jokers";
}

/** "your team", or "Team …". */
export function teamName(voice: Voice, team: Team): string {
  return voice.you !== null && teamOf(voice.you) === team
    ? "your team"
    : `Team ${TEAM_NAMES[team]}`;
}

export function describe(
  { seat, event }: Happening<Literature>,
  voice: Voice,
  { deck }: Options,
): string {
  const mover = subject(voice, seat);
  if (event.kind === "pass") return `${mover} passed the turn to ${who(voice, event.to)}.`;
  if (event.kind === "claim") return describeClaim(seat, event, voice, deck);
  const outcome = event.hit ? "got it" : "missed";
  return `${mover} asked ${who(voice, event.of)} for the ${cardName(event.card)} and ${outcome}.`;
}

function describeClaim(seat: Seat, verdict: Verdict, voice: Voice, deck: Deck): string {
  const { half, holders, truth, winner, turnTo } = verdict;
  const claimed = `${subject(voice, seat)} claimed the ${halfSuitName(half)}`;
  if (winner === teamOf(seat)) return `${claimed} for ${teamName(voice, winner)}.`;
  const misplaced = cardsOf(deck, half)
    .map((card, index) => ({ card, index }))
    .filter(({ index }) => truth[index] !== holders[index]);
  const corrections = [...new Set(misplaced.map(({ index }) => truth[index]))].map((holder) => {
    const held = misplaced
      .filter(({ index }) => truth[index] === holder)
      .map(({ card }) => cardName(card));
    return `${who(voice, holder)} held the ${listed(held)}`;
  });
  const scored = winner === null ? "Nobody scores them." : `They go to ${teamName(voice, winner)}.`;
  const turn = turnTo === null ? "" : ` The turn goes to ${who(voice, turnTo)}.`;
  return `${claimed} wrongly: ${corrections.join("; ")}. ${scored}${turn}`;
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
  const news = last ? describe(last, voice, view.options) : "The game has begun.";
  const wanted = view.seat === null ? ASK : task(view, view.seat);
  if (wanted === ASK) return `${news} ${tasks.turnToAsk()}`;
  return `${news} ${wanted === PASS ? tasks.turnToPass() : tasks.turnToClaim()}`;
}
