import { createMemo, createSignal, type Element, Show } from "solid-js";
import { LIMITS } from "../../../shared/limits.ts";
import type { Sleep } from "../../../shared/time.ts";
import { putSleep } from "../../net/me-api.ts";
import { createSaving } from "./saving.ts";
import { Section, type SectionProps } from "./section.tsx";
import { browserZone, hasTravelled, USUAL_SLEEP, zoneInWords } from "../account/zone.ts";

export function SleepSection(props: SectionProps): Element {
  const { problem, save } = createSaving();
  const stored = (): Sleep | null => props.home.rest.sleep;
  // The memos keep news of a game from wiping what is being typed.
  const storedFrom = createMemo(() => (stored() ?? USUAL_SLEEP).from);
  const storedTo = createMemo(() => (stored() ?? USUAL_SLEEP).to);
  const [from, setFrom] = createSignal(() => storedFrom());
  const [to, setTo] = createSignal(() => storedTo());

  const change = (sleep: Sleep | null): unknown =>
    save((finished) => putSleep({ zone: browserZone(), sleep }, finished));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    change({ from: from(), to: to() });
  }

  return (
    <Section
      title="Sleep hours"
      standing={
        stored()
          ? `On, from ${storedFrom()} to ${storedTo()}, ${zoneInWords(props.home.rest.zone)}.`
          : "Off. Your clocks run through the night."
      }
      problem={problem()}
    >
      <p>
        While you sleep, your clocks stop and notifications wait for the morning. You can still
        move. Games with under an hour a move do not stop.
      </p>
      <Show when={hasTravelled(props.home.rest, Date.now())}>
        <div class="settings-note flow">
          <p>This device is on {zoneInWords(browserZone())}, and your sleep hours are not.</p>
          <button type="button" class="button" onClick={() => change(stored())}>
            Use {zoneInWords(browserZone())}
          </button>
        </div>
      </Show>
      <form class="flow" onSubmit={submit}>
        <div class="settings-pair">
          <TimeField label="From" value={from()} onInput={setFrom} />
          <TimeField label="Until" value={to()} onInput={setTo} />
        </div>
        <p class="hint">
          In {zoneInWords(browserZone())}, up to {LIMITS.sleepMinutes / 60} hours. A clock that is
          already running keeps its deadline.
        </p>
        <div class="button-row">
          <button class="button primary">{stored() ? "Save" : "Turn on"} sleep hours</button>
          <Show when={stored()}>
            <button type="button" class="button" onClick={() => change(null)}>
              Turn off
            </button>
          </Show>
        </div>
      </form>
    </Section>
  );
}

function TimeField(props: {
  readonly label: string;
  readonly value: string;
  onInput(time: string): void;
}): Element {
  return (
    <label class="field">
      {props.label}
      <input
        class="input"
        type="time"
        required
        value={props.value}
        // A half-typed time reads as empty, and writing that back would wipe its other half.
        onChange={({ currentTarget }) => currentTarget.value && props.onInput(currentTarget.value)}
      />
    </label>
  );
}
