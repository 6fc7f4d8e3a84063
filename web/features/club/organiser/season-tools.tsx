import { createSignal, type Element, Show } from "solid-js";
import type { SeasonView } from "../../../../shared/protocol/club.ts";
import type { Result } from "../../../../shared/refusal.ts";
import { MINUTE } from "../../../../shared/time.ts";
import { useClient } from "../../../client/index.ts";
import { createAttempt } from "../../../ui/attempt.ts";
import { ConfirmSheet } from "../../../ui/confirm-sheet.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { createStored } from "../../../ui/stored.ts";
import { toast } from "../../../ui/toast.tsx";
import { when } from "../../../ui/when.ts";
import * as m from "./messages.ts";
import type { ClubVisit } from "../visit.ts";

/** The day on this device's calendar, as a date field writes it. */
function dayOf(instant: number | null): string {
  if (instant === null) return "";
  return new Date(instant - new Date(instant).getTimezoneOffset() * MINUTE)
    .toISOString()
    .slice(0, 10);
}

/** Ends the running season, on a day or at once. */
export function SeasonTools(props: { readonly visit: ClubVisit; onDone(): void }): Element {
  const client = useClient();
  const season = (): SeasonView => props.visit.club.season;
  const [typed, setTyped] = createStored(() => `season-end:${props.visit.club.id}`);
  /** The season that the question was put about, so that asking again cannot end the next. */
  const [ending, setEnding] = createSignal<number | null>(null);
  const { attempt, problem } = createAttempt();
  const day = (): string => typed() ?? dayOf(season().endsAt);

  async function setEnd(endsAt: number | null): Promise<void> {
    const [{ connection }, change] = [props.visit, { season: season().n, endsAt }];
    if (await attempt(() => connection.act("season", change))) setTyped(null);
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    void setEnd(Date.parse(`${day()}T23:59`));
  }

  async function endNow(): Promise<Result<unknown>> {
    const n = ending() ?? season().n;
    const result = await props.visit.connection.act("end-season", { season: n });
    if (!result.ok) return result;
    toast(m.seasonEnded({ n }));
    props.onDone();
    return result;
  }

  function plan(): string {
    const { n, endsAt } = season();
    return endsAt === null ? m.runsOn({ n }) : m.endsAt({ n, time: when(endsAt) });
  }

  return (
    <div class="flow">
      <form class="flow" onSubmit={save}>
        <p role="status">{plan()}</p>
        <label class="field">
          {m.lastDay()}
          <input
            class="input"
            type="date"
            required
            min={dayOf(client.now())}
            max="9999-12-31"
            value={day()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Problem text={problem()} />
        <div class="button-row">
          <button class="button primary">{m.setLastDay()}</button>
          <Show when={season().endsAt !== null}>
            <button type="button" class="button" onClick={() => setEnd(null)}>
              {m.noLastDay()}
            </button>
          </Show>
        </div>
      </form>
      <button type="button" class="button" onClick={() => setEnding(season().n)}>
        {m.endNow()}
      </button>
      <ConfirmSheet
        open={ending() !== null}
        title={m.endTitle({ n: ending() ?? 0 })}
        action={m.yesEnd()}
        onConfirm={endNow}
        onClose={() => setEnding(null)}
      >
        {m.endMeans()}
      </ConfirmSheet>
    </div>
  );
}
