import { createEffect, createMemo, createSignal, type Element, Show } from "solid-js";
import type { Queues } from "../../shared/protocol/search.ts";
import {
  OPEN_PACES,
  type OpenPace,
  type QueueTerms,
  waitForPeople,
} from "../../shared/queue/terms.ts";
import type { Result } from "../../shared/refusal.ts";
import { SECOND, spanInWords } from "../../shared/time.ts";
import { useClient } from "../client/index.ts";
import { getQueues, type Search } from "../client/search.ts";
import { SearchCard, useSearch } from "../features/home/search-card.tsx";
import { PushOffer } from "../features/push/push-offer.tsx";
import { NameForm } from "../features/shell/name-form.tsx";
import { Page } from "../features/shell/page.tsx";
import { SessionGate } from "../features/shell/session-gate.tsx";
import type { GameCover } from "../games/game-ui.ts";
import { loadCovers } from "../games/index.ts";
import { Choice } from "../ui/choice.tsx";
import { createStored } from "../ui/stored.ts";
import * as m from "./find.messages.ts";

const COUNT_EVERY_MS = 15_000;

export default function FindPage(): Element {
  const covers = createMemo(() => loadCovers());
  return (
    <SessionGate>
      <Page
        title={m.title()}
        banner={
          <>
            <h1>{m.title()}</h1>
            <p>{m.intro()}</p>
          </>
        }
      >
        <Finder covers={covers()} />
      </Page>
    </SessionGate>
  );
}

function Finder(props: { readonly covers: readonly GameCover[] }): Element {
  const search = useSearch();
  const [counts, setCounts] = createSignal<Result<Queues>>();

  function whyOff(): string | undefined {
    const known = counts();
    return known?.ok === false && known.code === "no-open-tables" ? known.message : undefined;
  }

  return (
    <Show when={!whyOff()} fallback={<p class="panel">{whyOff()}</p>}>
      <div class="page-columns">
        <Show
          when={search.view()?.status === "waiting"}
          fallback={
            <QueueForm
              covers={props.covers}
              search={search}
              counts={counts()}
              onCounts={setCounts}
            />
          }
        >
          <div class="flow">
            <SearchCard search={search} covers={props.covers} />
            <PushOffer />
          </div>
        </Show>
        <section class="panel flow">
          <h2>{m.about()}</h2>
          <p>{m.usualRules()}</p>
          <p>{m.phrases()}</p>
          <p>{m.blocks()}</p>
        </section>
      </div>
    </Show>
  );
}

function QueueForm(props: {
  readonly covers: readonly GameCover[];
  readonly search: Search;
  readonly counts: Result<Queues> | undefined;
  onCounts(counts: Result<Queues>): void;
}): Element {
  const client = useClient();
  const [stored, store] = createStored(() => "find-choices");
  const terms = createMemo((): QueueTerms => ({
    game: props.covers[0].rulebook.id,
    secondsPerMove: OPEN_PACES[1],
    ...JSON.parse(stored() ?? "{}"),
  }));
  const choose = (change: Partial<QueueTerms>): void =>
    store(JSON.stringify({ ...terms(), ...change }));

  const game = createMemo(() => terms().game);
  createEffect(
    () => client.visible() && game(),
    (shown) => {
      if (!shown) return undefined;
      const count = (): void => void getQueues(client.api, shown).then(props.onCounts);
      count();
      const timer = setInterval(count, COUNT_EVERY_MS);
      return () => clearInterval(timer);
    },
  );

  function waitingAt(pace: OpenPace): number | undefined {
    const queues = props.counts?.ok ? props.counts.value.queues : [];
    return queues.find((one) => one.game === game() && one.secondsPerMove === pace)?.waiting;
  }

  function paceLabel(pace: OpenPace): string {
    const [span, count] = [spanInWords(pace * SECOND), waitingAt(pace)];
    return count ? m.paceWith({ span, count }) : span;
  }

  function paceHint(): string {
    const count = waitingAt(terms().secondsPerMove);
    const bots = m.botsAfter({ span: spanInWords(waitForPeople(terms())) });
    return count === undefined ? bots : `${m.waiting({ count })} ${bots}`;
  }

  return (
    <div class="panel">
      <NameForm action={m.find()} onSubmit={() => props.search.begin(terms())}>
        <Choice<string>
          label={m.game()}
          choices={props.covers.map(({ rulebook }) => ({
            value: rulebook.id,
            label: rulebook.title,
          }))}
          value={game()}
          onChange={(id) => choose({ game: id })}
        />
        <Choice<OpenPace>
          label={m.pace()}
          hint={paceHint()}
          choices={OPEN_PACES.map((value) => ({ value, label: paceLabel(value) }))}
          value={terms().secondsPerMove}
          onChange={(secondsPerMove) => choose({ secondsPerMove })}
        />
      </NameForm>
    </div>
  );
}
