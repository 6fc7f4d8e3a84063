import type { Viewer } from "../../../shared/game.ts";
import { teamOf } from "../../../shared/games/literature/teams.ts";
import type { Event } from "../../../shared/games/literature/types.ts";
import type { Sound } from "../../ui/sound/tunes.ts";

/** A claim sounds like a gain or a loss for the viewer's team. A spectator cheers for both. */
export function soundOf(event: Event, you: Viewer): Sound {
  if (event.kind === "ask") return event.hit ? "take" : "miss";
  if (event.kind === "pass") return "glide";
  if (event.winner === null) return "miss";
  return you === null || teamOf(you) === event.winner ? "gain" : "loss";
}
