import type { Viewer } from "../../../shared/game.ts";
import { outcomeOf } from "../../../shared/games/fish-eat-fish/cards.ts";
import type { Event } from "../../../shared/games/fish-eat-fish/types.ts";
import type { Sound } from "../../ui/sound/tunes.ts";

const PLAIN = {
  place: "tap",
  commit: "tap",
  slide: "glide",
  eat: "take",
  attack: "challenge",
} as const;

/** A contest sounds like a gain or a loss only to the two who fought it. */
export function soundOf(event: Event, you: Viewer): Sound {
  if (event.kind !== "reveal") return PLAIN[event.kind];
  const outcome = outcomeOf(event.cards, event.sizes);
  if (outcome === "cancelled") return "miss";
  if (!event.seats.some((seat) => seat === you)) return "take";
  return outcome === (event.seats[0] === you ? "attacker" : "defender") ? "gain" : "loss";
}
