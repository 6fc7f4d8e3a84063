import { type Element, lazy, Match, Show, Switch } from "solid-js";
import type { ClubView, MemberView, Wants } from "../../../shared/protocol/club.ts";
import { sentences } from "../../../shared/voice.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Deferred } from "../../ui/deferred.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Problem } from "../../ui/problem.tsx";
import { when } from "../../ui/when.ts";
import { Faces } from "./faces.tsx";
import * as m from "./messages.ts";
import { type ClubVisit, yourself } from "./visit.ts";

const PushOffer = lazy(async () => ({
  default: (await import("../push/push-offer.tsx")).PushOffer,
}));

/** What stands between the club and its next table. */
function outlook(club: ClubView): string {
  const { terms, queue, members, botsAt, mixingUntil, atTableLimit } = club;
  const needed = terms.seats - queue.length;
  if (atTableLimit) return m.atTableLimit();
  if (mixingUntil) return m.mixing({ time: when(mixingUntil) });
  const returning = members.filter(({ status, wants }) => status === "playing" && wants !== "no");
  return sentences(
    m.needed({ waiting: queue.length, needed }),
    returning.length > 0 && m.returning({ count: returning.length }),
    botsAt !== null && m.botsAt({ time: when(botsAt) }),
  );
}

/** Who is in for the next game, and the member's own say. */
export function NextGame(props: { readonly visit: ClubVisit }): Element {
  const club = (): ClubView => props.visit.club;
  const isIn = (): boolean => {
    const you = yourself(club());
    return you !== undefined && (you.wants !== "no" || you.status === "playing");
  };
  return (
    <>
      <section class="panel flow club-next">
        <header>
          <h2>{m.nextGame()}</h2>
          <Show when={club().night}>
            <p class="hint">{m.notTheNight()}</p>
          </Show>
        </header>
        <Faces club={club()} members={club().queue} label={m.whoIsIn()} />
        <p role="status">{outlook(club())}</p>
        <Show when={yourself(club())}>{(you) => <YourSay visit={props.visit} you={you()} />}</Show>
      </section>
      <Show when={isIn()}>
        <Deferred>
          <PushOffer />
        </Deferred>
      </Show>
    </>
  );
}

function YourSay(props: { readonly visit: ClubVisit; readonly you: MemberView }): Element {
  const { attempt, problem } = createAttempt();
  function say(wants: Wants): void {
    const { connection } = props.visit;
    void attempt(() => connection.queue(wants));
  }
  const playing = (): boolean => props.you.status === "playing";
  return (
    <>
      <Switch>
        <Match when={props.you.wants === "no"}>
          <div class="club-say">
            <button
              type="button"
              class={["button", { primary: !playing() }]}
              onClick={() => say("once")}
            >
              {m.imIn()}
            </button>
            <button type="button" class="button quiet" onClick={() => say("always")}>
              {m.always()}
            </button>
          </div>
        </Match>
        <Match when={props.you.status === "away"}>
          <p>{m.youAreAway()}</p>
          <button type="button" class="button primary" onClick={() => say(props.you.wants)}>
            {m.imBack()}
          </button>
        </Match>
        <Match when={true}>
          <Show when={props.you.status !== "holiday"}>
            <p class="club-in" role="status">
              <Icon name="check" />
              {playing()
                ? m.inAfterGame({ wants: props.you.wants })
                : m.youAreIn({ wants: props.you.wants })}
            </p>
          </Show>
          <div class="button-row">
            <button
              type="button"
              class="button"
              onClick={() => say(props.you.wants === "once" ? "always" : "once")}
            >
              {props.you.wants === "once" ? m.makeItAlways() : m.onlyOnce()}
            </button>
            <button type="button" class="button" onClick={() => say("no")}>
              {m.countMeOut()}
            </button>
          </div>
        </Match>
      </Switch>
      <Show when={props.you.status === "holiday"}>
        <p class="hint">
          {m.youAreOnHoliday()} <a href="/settings">{m.openSettings()}</a>
        </p>
      </Show>
      <Problem text={problem()} />
    </>
  );
}
