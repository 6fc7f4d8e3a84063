import { type Element, Show } from "solid-js";
import type { GameSummary, Home } from "../../../shared/protocol/snapshot.ts";
import { HOUR, type Sleep } from "../../../shared/time.ts";
import { putSleep } from "../../net/me-api.ts";
import { followChange } from "../../net/session.ts";
import { browserZone, hasTravelled, USUAL_SLEEP, zoneInWords } from "../account/zone.ts";
import { remember } from "../../storage.ts";
import { createStored } from "../../ui/stored.ts";
import { toast } from "../../ui/toast.tsx";
import { when } from "../../ui/when.ts";

/** Sleep hours do nothing for a live game. */
function hasSlowClock({ deadline, updatedAt }: GameSummary): boolean {
  return deadline !== null && deadline - updatedAt >= HOUR;
}

/** What home has to say about holidays and sleep hours. Most days, nothing. */
export function RestNotes(props: { readonly home: Home }): Element {
  return (
    <>
      <Show when={props.home.rest.holidayUntil}>
        {(until) => (
          <p class="home-note">
            <span>You are on holiday until {when(until())}.</span>
            <a class="button quiet" href="/settings">
              Change
            </a>
          </p>
        )}
      </Show>
      <Show when={!props.home.rest.sleep && props.home.games.some(hasSlowClock)}>
        <SleepOffer topic="sleep" sleep={USUAL_SLEEP} action="Turn on sleep hours">
          Stop your clocks and hold notifications from {USUAL_SLEEP.from} to {USUAL_SLEEP.to} each
          night? You can choose other hours in <a href="/settings">settings</a>.
        </SleepOffer>
      </Show>
      <Show when={hasTravelled(props.home.rest, Date.now())}>
        <SleepOffer
          topic={`${props.home.rest.zone}>${browserZone()}`}
          sleep={props.home.rest.sleep}
          action={`Use ${zoneInWords(browserZone())}`}
        >
          Your sleep hours follow {zoneInWords(props.home.rest.zone)}, and this device does not.
        </SleepOffer>
      </Show>
    </>
  );
}

/** Offers sleep hours in this device's zone, until it gets an answer on this topic. */
function SleepOffer(props: {
  readonly topic: string;
  readonly sleep: Sleep | null;
  readonly action: string;
  readonly children: Element;
}): Element {
  const [answered, setAnswer] = createStored(() => `answered:${props.topic}`);

  async function accept(): Promise<void> {
    const change = { zone: browserZone(), sleep: props.sleep };
    const result = await followChange((finished) => putSleep(change, finished));
    if (!result.ok) return toast(result.message);
    remember("answered:sleep", "yes");
    toast(`Sleep hours are on, in ${zoneInWords(browserZone())}.`);
  }

  return (
    <Show when={!answered()}>
      <section class="home-note" aria-label="Sleep hours">
        <p>{props.children}</p>
        <div class="button-row">
          <button type="button" class="button" onClick={accept}>
            {props.action}
          </button>
          <button type="button" class="button quiet" onClick={() => setAnswer("no")}>
            No thanks
          </button>
        </div>
      </section>
    </Show>
  );
}
