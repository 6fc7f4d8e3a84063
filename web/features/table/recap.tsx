import "./recap.css";
import { type Element, Show } from "solid-js";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import { useClient } from "../../client/index.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import type { Visit } from "../visit/visit.ts";
import * as m from "./messages.ts";
import type { ReplayStep } from "./replay.ts";

interface RecapProps {
  readonly visit: Visit;
  readonly missed: readonly Entry[];
  /** The catch-up in words, or nothing if the player has missed nothing. */
  readonly summary: string;
  readonly step: ReplayStep | null;
  /** Buttons for the strip's end. */
  readonly children: Element;
  readonly describe: (entry: Entry) => string;
  onStep(step: ReplayStep | null): void;
  onList(): void;
  onDismiss(): void;
}

/** The latest move in words. After an absence, what has changed for the player, and its replay. */
export function Recap(props: RecapProps): Element {
  const { api } = useClient();
  /** Each press ends the replay that the one before it began. */
  let presses = 0;

  async function toggleReplay(): Promise<void> {
    const press = ++presses;
    if (props.step) return props.onStep(null);
    function show(step: ReplayStep | null): boolean {
      const watched = press === presses && props.summary !== "";
      if (watched) props.onStep(step);
      return watched;
    }
    // The catch-up may be dismissed while the replay loads.
    const moves = props.missed;
    const { replay } = await import("./replay.ts");
    await replay(api, props.visit, moves, props.describe, show);
  }

  function latest(): string {
    const last = props.visit.log.at(-1);
    if (last) return props.describe(last);
    return props.visit.scene.status === "over" ? m.noMoves() : m.begun();
  }

  return (
    <section
      class={["recap", { missed: props.summary !== "" }]}
      aria-label={props.summary ? m.sinceYouLeft() : m.latestMove()}
    >
      <p aria-live={props.step ? "polite" : "off"}>
        <Show when={props.summary}>
          <button type="button" onClick={() => props.onList()}>
            {props.step?.label ?? m.sinceYouLeft()}
          </button>{" "}
        </Show>
        <span>{props.step?.words ?? (props.summary || latest())}</span>
      </p>
      {props.children}
      <Show when={props.summary}>
        <button type="button" class="button quiet table-tool" onClick={toggleReplay}>
          <Icon name={props.step ? "stop" : "replay"} />
          {props.step ? m.stop() : m.replay()}
        </button>
        <IconButton name="close" label={m.dismiss()} onClick={() => props.onDismiss()} />
      </Show>
    </section>
  );
}
