import { fishEatFish } from "../../../shared/games/fish-eat-fish/index.ts";
import type { FishEatFish } from "../../../shared/games/fish-eat-fish/types.ts";
import { botChooser } from "../../../shared/self-play.ts";
import { cpuPerMove, type Figure, winRate } from "../figures.ts";
import { predictable, Reader } from "../fish-eat-fish/reader.ts";
import { type Pairing, playMatch, SEEDS, type Tally } from "../match.ts";

const strong = botChooser(fishEatFish, "strong");
const medium = botChooser(fishEatFish, "medium");

export function* arena(games: number): Iterable<Figure> {
  const match = (changes: Partial<Pairing<FishEatFish>>): Tally =>
    playMatch(fishEatFish, {
      seats: 2,
      hero: strong,
      rival: medium,
      games,
      firstSeed: SEEDS.arena,
      ...changes,
    });
  const againstReader = (hero: Pairing<FishEatFish>["hero"]): Tally => {
    const reader = new Reader();
    return match({ hero, rival: reader.choose, onGame: reader.learn });
  };

  const duel = match({});
  yield winRate("Two players, against medium", duel, "all", { atLeast: 80 });
  const read = againstReader(strong);
  yield winRate("Two players, against the reader", read, "all", { atLeast: 50 });
  // Holding off the reader means nothing unless it can punish a player with habits.
  yield winRate("The same, never mixing its cards", againstReader(predictable), "all", {
    atMost: 45,
  });
  const crowd = match({ seats: 4 });
  yield winRate("Four players, against three mediums", crowd, "all", { atLeast: 40 });
  yield cpuPerMove([duel, read, crowd]);
}
