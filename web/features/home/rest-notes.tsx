import { type Element, Show } from "solid-js";
import type { Home } from "../../../shared/protocol/snapshot.ts";
import { putSleep } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";
import { createStored } from "../../ui/stored.ts";
import { toast } from "../../ui/toast.tsx";
import { when } from "../../ui/when.ts";
import { browserZone, cityOf, hasTravelled } from "../account/zone.ts";
import * as m from "./rest-notes.messages.ts";

/** What home has to say about a holiday, or sleep hours in another zone. Most days, nothing. */
export default function RestNotes(props: { readonly rest: Home["rest"] }): Element {
  const client = useClient();
  const [answered, setAnswer] = createStored(() => `answered:${props.rest.zone}>${browserZone()}`);
  const city = cityOf(browserZone());

  async function moveSleep(): Promise<void> {
    const change = { zone: browserZone(), sleep: props.rest.sleep };
    const result = await client.changeHome((finished) => putSleep(client.api, change, finished));
    toast(result.ok ? m.sleepIsOn({ city }) : result.message);
  }

  return (
    <>
      <Show when={props.rest.holidayUntil}>
        {(until) => (
          <p class="home-note">
            <span>{m.onHoliday({ until: when(until(), client.now()) })}</span>
            <a class="button quiet" href="/settings">
              {m.change()}
            </a>
          </p>
        )}
      </Show>
      <Show when={!answered() && hasTravelled(props.rest, client.now())}>
        <section class="home-note" aria-label={m.sleepHours()}>
          <p>{m.travelled({ city: cityOf(props.rest.zone) })}</p>
          <div class="button-row">
            <button type="button" class="button" onClick={moveSleep}>
              {m.useZone({ city })}
            </button>
            <button type="button" class="button quiet" onClick={() => setAnswer("no")}>
              {m.noThanks()}
            </button>
          </div>
        </section>
      </Show>
    </>
  );
}
