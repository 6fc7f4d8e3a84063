import { literature } from "../../../shared/games/literature/index.ts";
import { legal } from "../../../shared/games/literature/legal.ts";
import { DEFAULTS } from "../../../shared/games/literature/options.ts";
import type { Literature } from "../../../shared/games/literature/types.ts";
import { teamOf } from "../../../shared/games/literature/teams.ts";
import { botChooser, type Chooser } from "../../../shared/self-play.ts";
import { cpuPerMove, share, winRate, type Figure } from "../figures.ts";
import { playMatch, SEEDS, type Bout, type Tally } from "../match.ts";

const strong = botChooser(literature, "strong");
const medium = botChooser(literature, "medium");
const master = botChooser(literature, "master");
const TABLE = { seats: 6, rival: medium, firstSeed: SEEDS.arena };

/** Counts the claims that `strong` makes when it could have asked, passed or kept quiet. */
class UnforcedClaims {
  made = 0;
  right = 0;
  #moves: number[] = [];

  readonly hero: Chooser<Literature> = (sight, random) => {
    const move = strong(sight, random);
    const isForced = sight.view.turn === sight.seat && legal(sight.view).length === 0;
    if (move?.kind === "claim" && !isForced) this.#moves.push(sight.log.length);
    return move;
  };

  readonly onGame = ({ log }: Bout<Literature>): void => {
    for (const { seat, event } of this.#moves.splice(0).map((n) => log[n])) {
      this.made++;
      if (event.kind === "claim" && event.winner === teamOf(seat)) this.right++;
    }
  };
}

export function* arena(games: number): Iterable<Figure> {
  const tallies: Tally[] = [];
  for (const { name, options } of literature.presets) {
    if (name !== "Standard" && name !== "Forgiving") continue;
    const claims = new UnforcedClaims();
    const { hero, onGame } = claims;
    const tally = playMatch(literature, { ...TABLE, options, games, hero, onGame });
    tallies.push(tally);
    yield winRate(`${name}: strong against medium`, tally, "decided", { atLeast: 80 });
    yield share(`${name}: unforced claims right`, claims.right, claims.made, { atLeast: 97 });
  }
  // With a third medium the teams are alike, and each deal's two games cancel to exactly 50%.
  const alone = playMatch(literature, { ...TABLE, games, hero: strong, partner: medium });
  yield winRate("One strong and two medium against medium", alone, "decided", { atLeast: 50.1 });
  yield cpuPerMove([...tallies, alone]);
}

const MASTER_MATCHES = [
  { name: "Standard, six seats", seats: 6, options: DEFAULTS, atLeast: 60 },
  { name: "Jokers, six seats", seats: 6, options: { ...DEFAULTS, deck: "jokers" }, atLeast: 60 },
  { name: "Standard, eight seats", seats: 8, options: DEFAULTS, atLeast: 55 },
] as const;

export function* masterArena(games: number): Iterable<Figure> {
  const table = { ...TABLE, games, hero: master };
  const tallies: Tally[] = [];
  for (const { name, seats, options, atLeast } of MASTER_MATCHES) {
    const tally = playMatch(literature, { ...table, seats, options, rival: strong });
    tallies.push(tally);
    yield winRate(`${name}: master against strong`, tally, "decided", { atLeast });
  }
  const alone = playMatch(literature, { ...table, partner: medium });
  yield winRate("One master and two medium against medium", alone, "decided", { atLeast: 50.1 });
  yield { ...cpuPerMove([...tallies, alone]), name: "CPU a move of master, 99th percentile" };
}
