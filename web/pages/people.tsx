import { createMemo, createSignal, type Element, Show } from "solid-js";
import type { PeopleView } from "../../shared/protocol/people.ts";
import type { Result } from "../../shared/refusal.ts";
import { useClient } from "../client/index.ts";
import { getPeople, setBlocked } from "../client/people.ts";
import { BlockedPeople, KnownPeople, Results } from "../features/people/sections.tsx";
import { Page } from "../features/shell/page.tsx";
import { refreshOnWake } from "../features/shell/refresh.ts";
import { SessionGate } from "../features/shell/session-gate.tsx";
import { loadCovers } from "../games/index.ts";
import { createAttempt } from "../ui/attempt.ts";
import { NotLoaded } from "../ui/not-loaded.tsx";
import * as m from "../features/people/messages.ts";

export default function PeoplePage(): Element {
  const client = useClient();
  return (
    <SessionGate>
      <Page title={m.title()} banner={<h1>{m.title()}</h1>}>
        <Show when={client.player()} fallback={<p class="panel">{m.nobody()}</p>}>
          <Sections />
        </Show>
      </Page>
    </SessionGate>
  );
}

function Sections(): Element {
  const client = useClient();
  const covers = createMemo(() => loadCovers());
  const [view, setView] = createSignal<PeopleView>();
  const { problem, attempt } = createAttempt();

  function shown(result: Result<PeopleView>): Result<PeopleView> {
    if (result.ok) setView(result.value);
    return result;
  }
  const load = (): void => void attempt(() => getPeople(client.api).then(shown));
  const change = (key: string, blocked: boolean): Promise<Result<PeopleView>> =>
    setBlocked(client.api, key, blocked).then(shown);
  refreshOnWake(load);

  return (
    <Show when={view()} fallback={<NotLoaded problem={problem()} onRetry={load} />}>
      {(known) => (
        <div class="page-columns">
          <Results results={known().results} covers={covers()} />
          <div class="flow">
            <KnownPeople view={known()} setBlocked={change} />
            <BlockedPeople view={known()} setBlocked={change} />
          </div>
        </div>
      )}
    </Show>
  );
}
