import "./night.css";
import { createEffect, createMemo, createSignal, type Element, onSettled, Show } from "solid-js";
import type { Attendance, NightView } from "../../../shared/protocol/night.ts";
import { comma } from "../../../shared/punctuation.messages.ts";
import type { Result } from "../../../shared/refusal.ts";
import { SECOND, spanInWords } from "../../../shared/time.ts";
import { language } from "../../../shared/wording/language.ts";
import { postPresence } from "../../client/club/night.ts";
import { useClient } from "../../client/index.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Icon } from "../../ui/icon.tsx";
import { navigate } from "../../ui/navigation.ts";
import { Problem } from "../../ui/problem.tsx";
import { when } from "../../ui/when.ts";
import { Faces } from "./faces.tsx";
import * as m from "./night.messages.ts";
import type { ClubVisit } from "./visit.ts";

const TICK = 5 * SECOND;
/** How often a page in sight says that its member is still there. */
const STILL_HERE = 40 * SECOND;

interface NightProps {
  readonly visit: ClubVisit;
  readonly night: NightView;
}

function inFull(instant: number): string {
  const day = { weekday: "long", day: "numeric", month: "long" } as const;
  const date = new Date(instant).toLocaleDateString(language().locale, day);
  return [date, when(instant, instant)].join(comma());
}

/** When the next game night is, and once it opens, who is there. */
export default function Night(props: NightProps): Element {
  const client = useClient();
  const [now, setNow] = createSignal(client.now());
  onSettled(() => {
    const timer = setInterval(() => setNow(client.now()), TICK);
    return () => clearInterval(timer);
  });
  const isOpen = (): boolean => props.night.opensAt <= now() && now() < props.night.endsAt;
  const hasBegun = (): boolean => isOpen() && props.night.startsAt <= now();

  return (
    <section class="panel flow club-night">
      <header>
        <h2>{hasBegun() ? m.titleOn() : m.title()}</h2>
        <Show when={!isOpen()}>
          <time datetime={new Date(props.night.startsAt).toISOString()}>
            {inFull(props.night.startsAt)}
          </time>
        </Show>
        <p class="hint">
          {m.terms({
            weekly: props.night.weekly,
            span: spanInWords(props.night.secondsPerMove * SECOND),
          })}
        </p>
      </header>
      <Show
        when={isOpen()}
        fallback={
          <a class="button" href={props.visit.connection.address("/night.ics")} download>
            <Icon name="save" /> {m.addToCalendar()}
          </a>
        }
      >
        <Faces club={props.visit.club} members={props.night.present} label={m.whoIsHere()} />
        <p role="status">{outlook(props, hasBegun())}</p>
        <Show when={props.visit.club.you !== null}>
          <YourWord visit={props.visit} night={props.night} hasBegun={hasBegun()} />
        </Show>
      </Show>
    </section>
  );
}

function outlook({ visit, night }: NightProps, hasBegun: boolean): string {
  const count = night.present.length;
  if (!hasBegun) return m.beforeStart({ count, time: when(night.startsAt) });
  const needed = visit.club.terms.seats - count;
  return needed > 0
    ? m.needed({ count, needed, time: when(night.endsAt) })
    : m.notYetSeated({ count });
}

function YourWord(props: NightProps & { readonly hasBegun: boolean }): Element {
  const client = useClient();
  const { attempt, problem } = createAttempt();
  const isHere = createMemo(() => props.night.present.some((n) => n === props.visit.club.you));
  const table = createMemo(() => props.night.yourTable);
  const emptySeats = (): number => props.visit.club.terms.seats - props.night.present.length;
  /** Whether a table that appears is one that this page was waiting for. */
  let waiting = false;

  function send(
    { connection, club }: ClubVisit,
    word: Attendance["say"],
  ): Promise<Result<unknown>> {
    return connection.change(() => postPresence(client.api, club.id, word));
  }

  function say(word: Attendance["say"]): void {
    waiting = word !== "gone";
    const visit = props.visit;
    void attempt(() => send(visit, word));
  }

  createEffect(
    () => isHere() && client.visible(),
    (watching) => {
      if (!watching) return undefined;
      waiting = true;
      const timer = setInterval(() => void send(props.visit, "still"), STILL_HERE);
      return () => clearInterval(timer);
    },
  );
  // A live game's clock is running, so there is no time to find the link.
  createEffect(table, (id) => {
    if (id && waiting) navigate(`/g/${id}`);
  });

  return (
    <>
      <Show when={table()}>
        {(id) => (
          <a class="button primary" href={`/g/${id()}`}>
            {m.toTable()}
          </a>
        )}
      </Show>
      <Show when={!table() && !isHere()}>
        <button type="button" class="button primary" onClick={() => say("here")}>
          {m.imHere()}
        </button>
        <p class="hint">{m.oneGame()}</p>
      </Show>
      <Show when={isHere()}>
        <p class="club-in" role="status">
          <Icon name="check" /> {m.youAreHere()}
        </p>
        <div class="club-say">
          <Show when={props.hasBegun && emptySeats() > 0}>
            <button type="button" class="button" onClick={() => say("bots")}>
              {m.withBots({ count: emptySeats() })}
            </button>
          </Show>
          <button type="button" class="button quiet" onClick={() => say("gone")}>
            {m.leave()}
          </button>
        </div>
      </Show>
      <Problem text={problem()} />
    </>
  );
}
