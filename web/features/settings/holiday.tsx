import { type Element, Show } from "solid-js";
import { LIMITS } from "../../../shared/limits.ts";
import { putHoliday } from "../../net/me-api.ts";
import { when } from "../../ui/when.ts";
import { createSaving } from "./saving.ts";
import { Section, type SectionProps } from "./section.tsx";

export function HolidaySection(props: SectionProps): Element {
  const { problem, save } = createSaving();
  const away = (): boolean => props.home.rest.holidayUntil !== null;
  let length: HTMLInputElement | undefined;

  function standing(): string {
    const { holidayUntil, holidayDaysLeft } = props.home.rest;
    const left = `You have ${holidayDaysLeft} of ${LIMITS.holidayDaysAYear} days a year left.`;
    if (holidayUntil === null) return left;
    return `On holiday until ${when(holidayUntil)}. ${left}`;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const days = away() ? 0 : Number(length?.value);
    void save((finished) => putHoliday(days, finished));
  }

  return (
    <Section title="Holiday" standing={standing()} problem={problem()}>
      <p>
        A holiday starts at once. It stops your clocks and holds your notifications, and the others
        see that you are away. You can still move. Games with under an hour a move do not stop.
      </p>
      <Show when={away() || props.home.rest.holidayDaysLeft > 0}>
        <form class="flow" onSubmit={submit}>
          <Show when={!away()}>
            <label class="field">
              Days away
              <input
                class="input"
                type="number"
                inputmode="numeric"
                required
                min={1}
                max={props.home.rest.holidayDaysLeft}
                ref={(element) => (length = element)}
              />
            </label>
          </Show>
          <p class="hint">If you end it early, you get the unused whole days back.</p>
          <button class="button primary">{away() ? "End" : "Start"} my holiday now</button>
        </form>
      </Show>
    </Section>
  );
}
