import { halfSuitOf } from "../../shared/games/literature/cards.ts";
import { literature } from "../../shared/games/literature/index.ts";
import type { View } from "../../shared/games/literature/types.ts";
import { pick, seededRandom } from "../../shared/random.ts";

export const SEATS = [0, 1, 2, 3, 4, 5];

/** As the page names a move. */
export const moveId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** One seat's connection to a game of Fish, on whichever server. */
export interface Line {
  view(): View;
  send(move: string): void;
  close(): void;
}

/** Opens a seat's line, which calls `heard` with the size of each move's news. */
export type Dial = (seat: number, heard: (bytes: number) => void) => Promise<Line>;

export interface Contender {
  readonly name: string;
  /** How long its server works on after play stops, which must not slow a rival's turn. */
  readonly settleMs?: number;
  newMatch(): Promise<Match>;
}

export interface Sample {
  /** From sending a move until the next seat round the table has it. */
  readonly ms: number;
  /** What that seat was sent. */
  readonly bytes: number;
}

export type Match = Awaited<ReturnType<typeof matchOn>>;

/** Six connected seats that play for as long as they are asked to. */
export async function matchOn(dial: Dial) {
  const random = seededRandom(1);
  let heard = (_seat: number, _bytes: number) => {};
  const lines: Line[] = [];
  for (const seat of SEATS) lines.push(await dial(seat, (bytes) => heard(seat, bytes)));

  /** Settles once every seat has heard. */
  function ask(among: typeof endlessAsks) {
    const views = lines.map((line) => line.view());
    const mover = views[0].turn!;
    const notation = literature.print(pick(among(views, mover), random));
    return new Promise<Sample>((resolve) => {
      const waiting = new Set(SEATS);
      let sample: Sample;
      heard = (seat, bytes) => {
        if (seat === (mover + 1) % SEATS.length) sample = { ms: performance.now() - sent, bytes };
        waiting.delete(seat);
        if (waiting.size === 0) resolve(sample);
      };
      const sent = performance.now();
      lines[mover].send(notation);
    });
  }

  return {
    move: () => ask(endlessAsks),
    /** A move that is sure to pass the turn, which costs more than one that keeps it. */
    miss: () => ask(misses),
    async play(moves: number) {
      for (let made = 0; made < moves; made++) await ask(endlessAsks);
    },
    close: () => lines.forEach((line) => line.close()),
  };
}

/** The asks that neither drain a hand nor complete a half-suit, so that the game never ends. */
function endlessAsks(views: View[], mover: number) {
  const { hand, options } = views[mover];
  const half = (card: string) => halfSuitOf(options.deck, card);
  return literature.legal(views[mover]).filter((move) => {
    if (move.kind !== "ask") return false;
    const theirs = views[move.of].hand;
    if (!theirs.includes(move.card)) return true;
    return theirs.length > 4 && hand.filter((card) => half(card) === half(move.card)).length < 4;
  });
}

function misses(views: View[], mover: number) {
  return endlessAsks(views, mover).filter(
    (move) => move.kind === "ask" && !views[move.of].hand.includes(move.card),
  );
}
