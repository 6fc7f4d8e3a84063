import { type Rulebook, type Seat, teamOf } from "../../../../shared/game.ts";
import { CALLED_OFF, sideLeads, verdictFor, winnersIn } from "../../../../shared/outcome.ts";
import type { Scene } from "../../../../shared/protocol/snapshot.ts";
import { listed } from "../../../../shared/voice.ts";
import { teamNames, voiceOf } from "../../visit/visit.ts";
import * as m from "./messages.ts";

/** Whom an ending shows large, on the screen and in its picture. */
interface Honours {
  readonly won: boolean;
  readonly seats: readonly Seat[];
  readonly title: string;
  /** The players, where the title does not name them. */
  readonly names: string;
}

export function honoursOf(rulebook: Rulebook, scene: Scene): Honours {
  const { outcome, you } = scene;
  const seats = winnersIn(outcome);
  if (!outcome || seats.length === 0) {
    const noWinner = scene.ending?.reason === CALLED_OFF ? m.calledOff : m.noWinner;
    const title = outcome ? noWinner() : m.gameOver();
    return { won: false, seats: [...scene.seats.keys()], title, names: "" };
  }
  // What their side went on to win or draw is not theirs to celebrate.
  if (you !== null && outcome[you].left === "resigned" && sideLeads(outcome, rulebook, you))
    return { won: false, seats: [you], title: m.youResigned(), names: "" };
  const names = listed(seats.map((seat) => voiceOf(scene).names[seat]));
  if (verdictFor(outcome, rulebook, seats[0]) === "drawn")
    return { won: false, seats, title: m.draw(), names };
  const team = teamOf(rulebook, seats[0]);
  return team === undefined
    ? { won: true, seats, title: names, names: "" }
    : { won: true, seats, title: teamNames(rulebook)[team], names };
}
