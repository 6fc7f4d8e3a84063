import type { Happening, Seat, Task } from "../../game.ts";
import { type Voice, person, sentences } from "../../voice.ts";
import { type Card, outcomeOf, type Pair, total } from "./cards.ts";
import { sizeAt } from "./sea.ts";
import * as m from "./messages.ts";
import type { FishEatFish, Reveal, View } from "./types.ts";

/** From this many slides before the end, players are told how many are left. */
export const SLIDE_WARNING = 4;

/** "a 3", or "an octopus". */
export function cardName(card: Card): string {
  return m.cardName({ card });
}

/** "3", or "octopus". */
export function cardWord(card: Card): string {
  if (card === "shark") return m.shark();
  return card === "octopus" ? m.octopus() : card;
}

/** What a sentence about a contest needs: `you` is the reader's side in it. */
function rivals(voice: Voice, seats: Pair<Seat>): Record<"you" | "attacker" | "defender", string> {
  const side = seats.findIndex((seat) => seat === voice.you);
  const you = ["attacker", "defender"][side] ?? "neither";
  return { you, attacker: voice.names[seats[0]], defender: voice.names[seats[1]] };
}

export function countdown(left: number): string {
  return m.countdown({ left });
}

function banking(voice: Voice, seat: Seat, fish: number): string | false {
  return fish > 0 && m.banks({ ...person(voice, seat), fish });
}

/** How a contest ended, and why. */
export function verdict({ cards, sizes, seats, banked }: Reveal, voice: Voice): string {
  const outcome = outcomeOf(cards, sizes);
  if (outcome === "cancelled") return m.cancelled();
  const [winner, loser] = outcome === "defender" ? [1, 0] : [0, 1];
  const [high, low] = [total(cards[winner], sizes[winner]), total(cards[loser], sizes[loser])];
  if (outcome === "tie") {
    return high === null ? m.sharksTie() : m.tie({ total: high });
  }
  const meal = { ...person(voice, seats[winner]), fish: sizes[loser] };
  return sentences(
    high === null || low === null ? m.winsWithShark(meal) : m.wins({ ...meal, high, low }),
    banking(voice, seats[winner], banked),
  );
}

export function departures({ out }: Reveal, voice: Voice): string[] {
  return out.map((seat) => m.outOfCards(person(voice, seat)));
}

function describeReveal(reveal: Reveal, voice: Voice): string {
  const [attack, defence] = reveal.cards.map(cardName);
  const [size, target] = reveal.sizes;
  return sentences(
    m.reveal({ ...rivals(voice, reveal.seats), attack, defence, size, target }),
    verdict(reveal, voice),
    ...departures(reveal, voice),
  );
}

export function describe({ seat, event }: Happening<FishEatFish>, voice: Voice): string {
  const mover = person(voice, seat);
  switch (event.kind) {
    case "place":
      return sentences(
        m.places({ ...mover, at: event.at }),
        event.neutrals > 0 && m.neutralsFill(),
      );
    case "slide":
      return sentences(
        m.slides({ ...mover, ...event }),
        event.left <= SLIDE_WARNING && countdown(event.left),
      );
    case "eat":
      return sentences(
        m.eats({ ...mover, to: event.to, size: event.size + 1 - event.banked }),
        banking(voice, seat, event.banked),
      );
    case "attack": {
      const [size, target] = event.sizes;
      return m.attacks({ ...rivals(voice, event.seats), to: event.to, size, target });
    }
    case "commit":
      return m.commits(mover);
    case "reveal":
      return describeReveal(event, voice);
  }
}

const PLACE: Task = {
  yourMove: m.placeYours,
  instruction: m.placeNow,
  waitingFor: m.placeAwaited,
  waitingBriefly: m.placeAwaitedBriefly,
};
const CHOOSE: Task = {
  yourMove: m.chooseYours,
  instruction: m.chooseNow,
  waitingFor: m.chooseAwaited,
  waitingBriefly: m.chooseAwaitedBriefly,
};
const MOVE: Task = {
  yourMove: m.moveYours,
  instruction: m.moveNow,
  waitingFor: m.moveAwaited,
  waitingBriefly: m.moveAwaitedBriefly,
};

export function task({ phase }: View): Task {
  if (phase.kind === "placing") return PLACE;
  return phase.kind === "contest" ? CHOOSE : MOVE;
}

export function summons(view: View, last: Happening<FishEatFish> | null, voice: Voice): string {
  const { phase, stacks } = view;
  if (phase.kind === "contest") {
    const attack = { ...rivals(voice, phase.seats), target: sizeAt(stacks, phase.to) };
    return sentences(m.attackNews(attack), m.chooseNow());
  }
  return sentences(
    last ? describe(last, voice) : m.begun(),
    phase.kind === "placing" ? m.placeNow() : m.moveStack(),
  );
}
