import { createEffect, createMemo, type Element, Show } from "solid-js";
import type { GameSummary, Home } from "../../../shared/protocol/snapshot.ts";
import { HOUR, type Sleep } from "../../../shared/time.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Problem } from "../../ui/problem.tsx";
import { rich } from "../../ui/rich.tsx";
import { createStored } from "../../ui/stored.ts";
import { toast } from "../../ui/toast.tsx";
import { when } from "../../ui/when.ts";
import { createNewLink, RecoverySheet } from "../account/recovery-sheet.tsx";
import { browserZone, cityOf, hasTravelled, sleepOf, USUAL_SLEEP } from "../account/zone.ts";
import { PushOffer } from "../push/push-offer.tsx";
import * as m from "./offers.messages.ts";
import { useClient } from "../../client/index.ts";
import { hasLastingWayIn } from "../account/identity.ts";

/** What home suggests, the most useful first. Its style shows only the first that is due. */
export default function Offers(props: { readonly home: Home }): Element {
  const [putOff, setAnswer] = createStored(() => "answered:push");
  return (
    <div class="flow home-offers">
      <Show when={!putOff() && props.home.games.some((game) => game.status !== "over")}>
        <PushOffer onPutOff={() => setAnswer("no")} />
      </Show>
      <RestNotes home={props.home} />
      <RecoveryOffer home={props.home} />
    </div>
  );
}

/** Sleep hours do nothing for a live game. */
function hasSlowClock({ deadline, updatedAt }: GameSummary): boolean {
  return deadline !== null && deadline - updatedAt >= HOUR;
}

/** What home has to say about holidays and sleep hours. Most days, nothing. */
function RestNotes(props: { readonly home: Home }): Element {
  const client = useClient();
  return (
    <>
      <Show when={props.home.rest.holidayUntil}>
        {(until) => (
          <p class="home-note">
            <span>{m.onHoliday({ until: when(until(), client.now()) })}</span>
            <a class="button quiet" href="/settings">
              {m.change()}
            </a>
          </p>
        )}
      </Show>
      <Show when={!sleepOf(props.home.rest) && props.home.games.some(hasSlowClock)}>
        <SleepOffer topic="sleep" sleep={USUAL_SLEEP} action={m.turnOnSleep()}>
          {rich(m.sleepOffer(USUAL_SLEEP), { a: (text) => <a href="/settings">{text}</a> })}
        </SleepOffer>
      </Show>
      <Show when={hasTravelled(props.home.rest, client.now())}>
        <SleepOffer
          topic={`${props.home.rest.zone}>${browserZone()}`}
          sleep={props.home.rest.sleep}
          action={m.useZone({ city: cityOf(browserZone()) })}
        >
          {m.travelled({ city: cityOf(props.home.rest.zone) })}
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
  const client = useClient();
  const [answered, setAnswer] = createStored(() => `answered:${props.topic}`);

  const [, setSleepAnswer] = createStored(() => "answered:sleep");

  async function accept(): Promise<void> {
    const change = { zone: browserZone(), sleep: props.sleep };
    const result = await client.changeHome((finished) => client.api.putSleep(change, finished));
    if (!result.ok) return toast(result.message);
    setSleepAnswer("yes");
    toast(m.sleepIsOn({ city: cityOf(browserZone()) }));
  }

  return (
    <Show when={!answered()}>
      <section class="home-note" aria-label={m.sleepHours()}>
        <p>{props.children}</p>
        <div class="button-row">
          <button type="button" class="button" onClick={accept}>
            {props.action}
          </button>
          <button type="button" class="button quiet" onClick={() => setAnswer("no")}>
            {m.noThanks()}
          </button>
        </div>
      </section>
    </Show>
  );
}

/** Offers a recovery link to a player with a game to lose, until they have a lasting way in or decline. */
function RecoveryOffer(props: { readonly home: Home }): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const made = createNewLink();
  const [declined, setAnswer] = createStored(() => `answered:recovery:${props.home.player.id}`);
  const due = createMemo(
    () => !declined() && props.home.games.some((game) => game.status !== "over"),
  );
  const unprotected = createMemo(() => {
    const view = client.account();
    return view !== null && !hasLastingWayIn(view);
  });
  createEffect(due, (isDue) => {
    if (isDue) void client.refreshAccount();
  });

  return (
    <Show when={made.link() !== null || (due() && unprotected())}>
      <section class="home-note" aria-label={m.recoveryLink()}>
        <p>{rich(m.keepYourSeat())}</p>
        <div class="button-row">
          <Show when={made.link() === null} fallback={<RecoverySheet made={made} />}>
            <button type="button" class="button" onClick={() => attempt(made.make)}>
              {m.getLink()}
            </button>
            <button type="button" class="button quiet" onClick={() => setAnswer("no")}>
              {m.noThanks()}
            </button>
          </Show>
        </div>
        <Problem text={problem()} />
      </section>
    </Show>
  );
}
