import { createSignal, type Element, Show } from "solid-js";
import type { BotLevel } from "../../shared/game.ts";
import type { Sitting } from "../table/sitting.ts";
import { Choice } from "../ui/choice.tsx";
import { LevelChoice } from "../ui/level-choice.tsx";
import { attempt } from "./attempt.ts";
import { freeSeats } from "./seating.ts";

export interface HostToolsProps {
  readonly sitting: Sitting;
  readonly level: BotLevel;
  onLevel(level: BotLevel): void;
}

/** What only the host can do to the table as a whole. */
export function HostTools(props: HostToolsProps): Element {
  const [size, setSize] = createSignal(() => props.sitting.scene.seats.length);

  async function resize(seats: number): Promise<void> {
    setSize(seats);
    if (!(await attempt(props.sitting, "resize", { seats })))
      setSize(props.sitting.scene.seats.length);
  }

  return (
    <section class="panel flow">
      <h2>Set the table</h2>
      <Choice
        label="Seats"
        choices={props.sitting.ui.rulebook.seatCounts.map((value) => ({
          value,
          label: String(value),
        }))}
        value={size()}
        onChange={resize}
      />
      <button
        type="button"
        class="button wide"
        onClick={() => attempt(props.sitting, "shuffle", {})}
      >
        Shuffle the {props.sitting.ui.rulebook.teams.length > 0 ? "teams" : "seats"}
      </button>
      <Show when={freeSeats(props.sitting.scene).length > 0}>
        <LevelChoice value={props.level} onChange={(level) => props.onLevel(level)} />
        <button
          type="button"
          class="button wide"
          onClick={() => attempt(props.sitting, "fill", { level: props.level })}
        >
          {props.sitting.scene.autoStart ? "Fill with bots and start" : "Fill with bots"}
        </button>
      </Show>
    </section>
  );
}
