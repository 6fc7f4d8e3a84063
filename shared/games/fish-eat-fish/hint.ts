import type { Sight } from "../../game.ts";
import { type Hint, those } from "../../hint.ts";
import type { Random } from "../../random.ts";
import { listed, type Voice, sentences } from "../../voice.ts";
import { strongBot } from "./bots/strong.ts";
import { type Card, type Outcome, outcomeOf, total, unpack } from "./cards.ts";
import { slidesLeft } from "./legal.ts";
import {
  beside,
  type Circle,
  huntersOf,
  preyOf,
  sizeAt,
  slid,
  type Stacks,
  without,
} from "./sea.ts";
import type { Contest, FishEatFish, Move, Route, View } from "./types.ts";
import { cardName } from "./words.ts";
import * as m from "./hint.messages.ts";

type Words = Omit<Hint, "move">;

/** What becomes of a card, with its player in the attacker's place. */
const FATES: readonly (readonly [Outcome, typeof m.beats])[] = [
  ["attacker", m.beats],
  ["tie", m.tiesWith],
  ["defender", m.losesTo],
  ["cancelled", m.calledOffBy],
];

export function hint(
  sight: Sight<FishEatFish>,
  voice: Voice,
  random: Random,
): Hint<FishEatFish> | null {
  const move = strongBot(sight, random);
  return move && { move, ...explain(sight.view, move, voice) };
}

/** The bot's judgement has no words, so these are the facts of the position that favour its move. */
export function explain(view: View, move: Move, voice: Voice): Words {
  if (move.kind === "place") return placing(view, move.at);
  if (move.kind === "slide") return sliding(view, move, voice);
  if (move.kind !== "card") return attacking(view, move, voice);
  return {
    advice: m.play({ card: cardName(move.card) }),
    reasons: view.phase.kind === "contest" ? playing(view, view.phase, move.card, voice) : [],
  };
}

function placing({ stacks }: View, at: Circle): Words {
  const free = beside(at).filter((circle) => !stacks[circle]).length;
  return {
    advice: m.place({ at }),
    reasons: [free > 0 ? m.room({ free }) : m.bestLeft()],
  };
}

/** The largest rival stack that could attack this one, unless it is smaller. */
function menace(stacks: Stacks, circle: Circle): Circle | undefined {
  return huntersOf(stacks, circle)
    .filter((hunter) => sizeAt(stacks, hunter) >= sizeAt(stacks, circle))
    .toSorted((a, b) => sizeAt(stacks, b) - sizeAt(stacks, a))
    .at(0);
}

function stackOn(
  stacks: Stacks,
  circle: Circle,
  { names }: Voice,
): { circle: Circle; size: number; name: string } {
  return { circle, size: sizeAt(stacks, circle), name: names[stacks[circle]?.seat ?? -1] ?? "" };
}

function sliding(view: View, { from, to }: Route, voice: Voice): Words {
  const { stacks } = view;
  const later = slid(stacks, from, to);
  const hunter = menace(stacks, from);
  const prey = preyOf(later, to).find((circle) => !preyOf(stacks, from).includes(circle));
  const reasons = those(
    slidesLeft(view) === 1 && m.endsGame(),
    !!hunter && !huntersOf(later, to).includes(hunter) && m.escapes(stackOn(stacks, hunter, voice)),
    !!prey &&
      (stacks[prey]?.seat === null ? m.nearsNeutral : m.nearsRival)(stackOn(stacks, prey, voice)),
  );
  return {
    advice: m.slide({ from, to }),
    reasons: reasons.length > 0 ? reasons : [m.bides(), m.lookedAhead()],
  };
}

function attacking({ stacks, hand, hands }: View, { from, to }: Route, voice: Voice): Words {
  const rival = stacks[to]?.seat ?? null;
  if (rival === null) {
    const later = slid(without(stacks, to), from, to);
    return {
      advice: m.eat({ from, to }),
      reasons: those(
        m.freeMeal(),
        huntersOf(stacks, to).some((circle) => stacks[circle]?.seat !== stacks[from]?.seat) &&
          m.rivalCouldEat(),
        huntersOf(later, to).length === 0 && m.safeThere(),
      ),
    };
  }
  const lead = sizeAt(stacks, from) - sizeAt(stacks, to);
  const theirs = unpack(hands[rival]);
  const reasons = those(
    lead > 0 && m.bigger({ lead, margin: lead + 1 }),
    hand.includes("shark") && !theirs.includes("shark") && m.onlyShark(),
    !theirs.includes("octopus") && m.noEscape(),
    lead < 0 && m.stake({ stake: sizeAt(stacks, from), prize: sizeAt(stacks, to) }),
  );
  return {
    advice: m.attack({ ...stackOn(stacks, to, voice), from }),
    reasons: reasons.length > 0 ? reasons : [m.level(), m.lookedAhead()],
  };
}

function playing(view: View, { from, to, seats }: Contest, card: Card, voice: Voice): string[] {
  const [own, other, rival] = view.seat === seats[0] ? [from, to, seats[1]] : [to, from, seats[0]];
  const sizes = [sizeAt(view.stacks, own), sizeAt(view.stacks, other)] as const;
  const theirs = unpack(view.hands[rival]);
  const fates = FATES.flatMap(([outcome, fate]) => {
    const count = theirs.filter((answer) => outcomeOf([card, answer], sizes) === outcome).length;
    return count > 0 ? fate({ count }) : [];
  });
  const sum = total(card, sizes[0]);
  const odds = m.odds({ name: voice.names[rival], count: theirs.length, fates: listed(fates) });
  return those(
    card === "octopus"
      ? m.keepsSafe({ size: sizes[0] })
      : sentences(sum !== null && m.makes({ sum }), odds),
    Number(card) <= 2 &&
      view.hand.some((held) => held === "shark" || Number(held) > 2) &&
      m.savesCards(),
    new Set(view.hand).size > 1 && new Set(theirs).size > 1 && m.guess(),
  );
}
