import { createSignal, type Element, Show } from "solid-js";
import { LIMITS } from "../../../shared/limits.ts";
import { when } from "../../ui/when.ts";
import { Section, type SectionProps } from "./section.tsx";
import * as m from "./messages.ts";
import { createStored } from "../../ui/stored.ts";
import { createAttempt } from "../../ui/attempt.ts";
import type { Result } from "../../../shared/refusal.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { putHoliday } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";

export function HolidaySection(props: SectionProps): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const away = (): boolean => props.home.rest.holidayUntil !== null;
  const [days, setDays] = createStored(() => "draft-holiday");
  const [ending, setEnding] = createSignal(false);

  function standing(): string {
    const { holidayUntil, holidayDaysLeft } = props.home.rest;
    const left = m.daysLeft({ left: holidayDaysLeft, days: LIMITS.holidayDaysAYear });
    if (holidayUntil === null) return left;
    return `${m.onHoliday({ until: when(holidayUntil, client.now()) })} ${left}`;
  }

  async function setHoliday(length: number): Promise<Result<unknown>> {
    const result = await client.changeHome((finished) => putHoliday(client.api, length, finished));
    if (result.ok) setDays(null);
    // It may have begun though its answer was lost, and starting it again would cost a day.
    else void client.refresh();
    return result;
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(() => setHoliday(Number(days())));
  }

  return (
    <Section title={m.holiday()} standing={standing()} problem={away() ? null : problem()}>
      <p>{m.aboutHoliday()}</p>
      <Show when={!away() && props.home.rest.holidayDaysLeft > 0}>
        <form class="flow" onSubmit={start}>
          <label class="field">
            {m.daysAway()}
            <input
              class="input"
              type="number"
              inputmode="numeric"
              required
              min={1}
              max={props.home.rest.holidayDaysLeft}
              value={days() ?? ""}
              onInput={(event) => setDays(event.currentTarget.value || null)}
            />
          </label>
          <p class="hint">{m.daysBack()}</p>
          <button class="button primary">{m.startHoliday()}</button>
        </form>
      </Show>
      <Show when={away()}>
        <p class="hint">{m.daysBack()}</p>
        <button type="button" class="button" onClick={() => setEnding(true)}>
          {m.endHoliday()}
        </button>
      </Show>
      <ConfirmSheet
        open={ending()}
        title={m.askToEnd()}
        action={m.endIt()}
        onConfirm={() => setHoliday(0)}
        onClose={() => setEnding(false)}
      >
        {m.endingEffect()}
      </ConfirmSheet>
    </Section>
  );
}
