import "../../terms/terms-form.css";
import { createSignal, type Element, Show } from "solid-js";
import type { NightPlan, NightView } from "../../../../shared/protocol/night.ts";
import type { Result } from "../../../../shared/refusal.ts";
import { offsetAt } from "../../../../shared/local-time.ts";
import { SECOND, spanInWords } from "../../../../shared/time.ts";
import { deleteNight, putNight } from "../../../client/club/night.ts";
import { useClient } from "../../../client/index.ts";
import { createAttempt } from "../../../ui/attempt.ts";
import { Choice } from "../../../ui/choice.tsx";
import { ConfirmSheet } from "../../../ui/confirm-sheet.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { toast } from "../../../ui/toast.tsx";
import { browserZone, cityOf } from "../../account/zone.ts";
import { createEdits } from "../../terms/terms.ts";
import * as m from "./night-tools.messages.ts";
import type { ClubVisit } from "../visit.ts";

const PACES = [30, 60, 120];

/** A night keeps the zone that it was set in, so that an organiser abroad does not shift it. */
function planOf(night: NightView | null): NightPlan {
  if (!night)
    return { start: "", zone: browserZone(), weekly: false, secondsPerMove: 60, from: null };
  const { zone, weekly, secondsPerMove, startsAt, rev } = night;
  const start = new Date(startsAt + offsetAt(zone, startsAt)).toISOString().slice(0, 16);
  return { start, zone, weekly, secondsPerMove, from: rev };
}

/** Sets, moves or cancels the club's game night. */
export function NightTools(props: { readonly visit: ClubVisit; onDone(): void }): Element {
  const { api } = useClient();
  const { edits, edit, clear } = createEdits<NightPlan>(() => `club-night:${props.visit.club.id}`);
  const { attempt, problem } = createAttempt();
  const [cancelling, setCancelling] = createSignal(false);
  const plan = (): NightPlan => ({ ...planOf(props.visit.club.night), ...edits() });
  const change = (part: Partial<NightPlan>): void => edit({ ...part, from: plan().from });

  async function send(): Promise<Result<unknown>> {
    const [{ connection, club }, chosen] = [props.visit, plan()];
    const result = await connection.change(() => putNight(api, club.id, chosen));
    // The newer night now shows under the organiser's own changes, and they may save over it.
    if (!result.ok && result.code === "changed") edit({ from: undefined });
    return result;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await attempt(send))) return;
    clear();
    toast(m.planned());
    props.onDone();
  }

  async function cancel(): Promise<Result<unknown>> {
    const { connection, club } = props.visit;
    const result = await connection.change(() => deleteNight(api, club.id));
    if (result.ok) clear();
    return result;
  }

  return (
    <div class="flow">
      <form class="flow" onSubmit={save}>
        <p class="hint">{m.about()}</p>
        <label class="field">
          {m.start({ city: cityOf(plan().zone) })}
          <input
            class="input"
            type="datetime-local"
            required
            max="2999-12-31T23:59"
            value={plan().start}
            onInput={(event) => change({ start: event.currentTarget.value })}
          />
        </label>
        <Choice<boolean>
          label={m.repeats()}
          choices={[
            { value: false, label: m.once() },
            { value: true, label: m.weekly() },
          ]}
          value={plan().weekly}
          onChange={(weekly) => change({ weekly })}
        />
        <div class="terms-spans">
          <Choice<number>
            label={m.pace()}
            choices={[...new Set([...PACES, plan().secondsPerMove])].map((value) => ({
              value,
              label: spanInWords(value * SECOND),
            }))}
            value={plan().secondsPerMove}
            onChange={(secondsPerMove) => change({ secondsPerMove })}
          />
        </div>
        <Problem text={problem()} />
        <button class="button primary">{m.plan()}</button>
      </form>
      <Show when={props.visit.club.night}>
        <button type="button" class="button danger" onClick={() => setCancelling(true)}>
          {m.cancel()}
        </button>
      </Show>
      <ConfirmSheet
        open={cancelling()}
        title={m.cancelTitle()}
        action={m.yesCancel()}
        danger
        onConfirm={cancel}
        onClose={() => setCancelling(false)}
      >
        {m.cancelMeans()}
      </ConfirmSheet>
    </div>
  );
}
