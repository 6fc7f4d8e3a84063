import { type Element, Show } from "solid-js";
import { LIMITS } from "../../../shared/limits.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { listed } from "../../../shared/voice.ts";
import { when } from "../../ui/when.ts";
import { takeAction } from "../visit/take-action.ts";
import { isHosting } from "../visit/seating.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";
import * as m from "./door.messages.ts";

/** A seated player's answer to a ready check, and whose is still missing. */
export default function ReadyCheck(props: {
  readonly visit: Visit;
  readonly check: NonNullable<Scene["ready"]>;
}): Element {
  const ready = (): boolean => props.check.seats.some((seat) => seat === props.visit.scene.you);
  const missing = (): string[] =>
    voiceOf(props.visit.scene).names.filter(
      (_, seat) => seat !== props.visit.scene.you && !props.check.seats.includes(seat),
    );

  function terms(): string {
    const { gatherBy, strangers } = props.visit.scene;
    if (!gatherBy)
      return ready() ? m.holdsFor({ minutes: LIMITS.readySeconds / 60 }) : m.clockStarts();
    return (strangers ? m.botsStandInAt : m.closesAt)({ when: when(gatherBy) });
  }

  return (
    <section class="panel flow">
      <h2 aria-live="polite">{ready() ? m.youAreReady() : m.areYouReady()}</h2>
      <p>
        {terms()} {missing().length > 0 ? m.waitingFor({ names: listed(missing()) }) : ""}
      </p>
      <button
        type="button"
        class={["button wide", { primary: !ready() }]}
        onClick={() =>
          takeAction(props.visit, "ready", { ready: !ready(), round: props.check.round })
        }
      >
        {ready() ? m.notReady() : m.ready()}
      </button>
      <Show when={ready() && (isHosting(props.visit.scene) || props.check.anyoneMayStart)}>
        <button
          type="button"
          class="button wide"
          onClick={() => takeAction(props.visit, "start", {})}
        >
          {m.startAnyway()}
        </button>
      </Show>
    </section>
  );
}
