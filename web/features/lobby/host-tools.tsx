import { createSignal, type Element, Show } from "solid-js";
import type { BotLevel } from "../../../shared/game.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Visit } from "../visit/visit.ts";
import { Choice } from "../../ui/choice.tsx";
import { LevelChoice } from "../../ui/terms/level-choice.tsx";
import { takeAction } from "../visit/take-action.ts";
import { freeSeats } from "../visit/seating.ts";
import * as m from "./messages.ts";

interface HostToolsProps {
  readonly visit: Visit;
  readonly level: BotLevel;
  onLevel(level: BotLevel): void;
}

function fillingStarts({ autoStart, readyCheck, seats }: Scene): boolean {
  return (
    autoStart &&
    !(readyCheck && seats.filter((one) => one.kind === "person" && !one.bot).length > 1)
  );
}

/** What only the host can do to the table as a whole. */
export function HostTools(props: HostToolsProps): Element {
  const [size, setSize] = createSignal(() => props.visit.scene.seats.length);

  async function resize(seats: number): Promise<void> {
    setSize(seats);
    if (!(await takeAction(props.visit, "resize", { seats, start: false })))
      setSize(props.visit.scene.seats.length);
  }

  return (
    <section class="panel flow">
      <h2>{m.setTheTable()}</h2>
      <Choice
        label={m.seats()}
        choices={props.visit.ui.rulebook.seatCounts.map((value) => ({
          value,
          label: String(value),
        }))}
        value={size()}
        onChange={resize}
      />
      <button
        type="button"
        class="button wide"
        onClick={() => takeAction(props.visit, "shuffle", {})}
      >
        {props.visit.ui.rulebook.teams.length > 0 ? m.shuffleTeams() : m.shuffleSeats()}
      </button>
      <Show when={freeSeats(props.visit.scene).length > 0}>
        <LevelChoice
          game={props.visit.ui.rulebook}
          value={props.level}
          onChange={(level) => props.onLevel(level)}
        />
        <button
          type="button"
          class="button wide"
          onClick={() => takeAction(props.visit, "fill", { level: props.level })}
        >
          {fillingStarts(props.visit.scene) ? m.fillAndStart() : m.fill()}
        </button>
      </Show>
    </section>
  );
}
