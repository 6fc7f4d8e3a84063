import { createMemo, type Element, Show } from "solid-js";
import { LIMITS } from "../../../shared/limits.ts";
import type { Sleep } from "../../../shared/time.ts";
import { refreshOnWake } from "../shell/refresh.ts";
import { Section, type SectionProps } from "./section.tsx";
import { browserZone, hasTravelled, sleepOf, USUAL_SLEEP, cityOf } from "../account/zone.ts";
import * as m from "./messages.ts";
import { createStored } from "../../ui/stored.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { refuse } from "../../../shared/refusal.ts";
import { putSleep } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";

const NO_LENGTH = refuse("no-length", m.noLength);

export function SleepSection(props: SectionProps): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const stored = (): Sleep | null => sleepOf(props.home.rest);
  const hours = (): Sleep => stored() ?? USUAL_SLEEP;
  const [draftFrom, setFrom] = createStored(() => "draft-sleep-from");
  const [draftTo, setTo] = createStored(() => "draft-sleep-to");
  // The memos keep news of a game from wiping a half-typed time.
  const from = createMemo(() => draftFrom() ?? hours().from);
  const to = createMemo(() => draftTo() ?? hours().to);

  // No socket tells of hours that another device sets.
  refreshOnWake(client.refresh);

  function change(sleep: Sleep | null): Promise<unknown> {
    const shown = { zone: props.home.rest.zone, sleep: stored() };
    return attempt(async () => {
      if (sleep && !sleepOf({ sleep })) return NO_LENGTH;
      const result = await client.changeHome((finished) =>
        putSleep(client.api, { zone: browserZone(), sleep, from: shown }, finished),
      );
      if (!result.ok && result.code === "changed") await client.refresh();
      return result;
    });
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const sent = { from: from(), to: to() };
    if (!(await change(sent))) return;
    if (from() === sent.from) setFrom(null);
    if (to() === sent.to) setTo(null);
  }

  return (
    <Section
      title={m.sleepHours()}
      standing={
        stored() ? m.sleepOn({ ...hours(), city: cityOf(props.home.rest.zone) }) : m.sleepOff()
      }
      problem={problem()}
    >
      <p>{m.aboutSleep()}</p>
      <Show when={hasTravelled(props.home.rest, client.now())}>
        <div class="settings-note flow">
          <p>{m.travelled({ city: cityOf(browserZone()) })}</p>
          <button type="button" class="button" onClick={() => change(stored())}>
            {m.useZone({ city: cityOf(browserZone()) })}
          </button>
        </div>
      </Show>
      <form class="flow" onSubmit={submit}>
        <div class="settings-pair">
          <TimeField label={m.sleepFrom()} value={from()} onInput={setFrom} />
          <TimeField label={m.sleepUntil()} value={to()} onInput={setTo} />
        </div>
        <p class="hint">
          {m.sleepHint({ city: cityOf(browserZone()), hours: LIMITS.sleepMinutes / 60 })}
        </p>
        <div class="button-row">
          <button class="button primary">{stored() ? m.saveSleep() : m.turnOnSleep()}</button>
          <Show when={stored()}>
            <button type="button" class="button" onClick={() => change(null)}>
              {m.turnOff()}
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
