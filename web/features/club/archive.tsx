import "./list.css";
import { createSignal, type Element, For, Show } from "solid-js";
import { isolated } from "../../../shared/isolated.ts";
import type { SeasonStandings, SeasonView } from "../../../shared/protocol/club.ts";
import { listed } from "../../../shared/voice.ts";
import { language } from "../../../shared/wording/language.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Icon } from "../../ui/icon.tsx";
import { Problem } from "../../ui/problem.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import * as m from "./archive.messages.ts";
import { season as seasonTitle } from "./messages.ts";
import { Standings } from "./standings.tsx";
import type { ClubVisit } from "./visit.ts";

function championsOf({ n, champions }: SeasonView): string {
  return m.champions({ n, count: champions.length, names: listed(champions.map(isolated)) });
}

function extentOf({ startedAt, endsAt, games }: SeasonView): string {
  const dates = new Intl.DateTimeFormat(language().locale, { dateStyle: "medium" });
  return m.extent({ dates: dates.formatRange(startedAt, endsAt ?? startedAt), games });
}

/** The seasons that have ended. Each opens its final standings. */
export default function Archive(props: { readonly visit: ClubVisit }): Element {
  const [opened, setOpened] = createSignal<SeasonStandings | null>(null);
  const { attempt, problem } = createAttempt();
  async function open(n: number): Promise<void> {
    const { connection } = props.visit;
    const season = await attempt(() => connection.getSeason(n));
    if (season) setOpened(season);
  }
  return (
    <Show when={props.visit.club.archive.length > 0} fallback={<p class="hint">{m.none()}</p>}>
      <Problem text={problem()} />
      <ul class="bare-list club-list">
        <For each={props.visit.club.archive} keyed={(season) => season.n}>
          {(season) => (
            <li>
              <button type="button" onClick={() => open(season().n)}>
                <span>
                  <b>{championsOf(season())}</b>
                  <span class="hint">{extentOf(season())}</span>
                </span>
                <Icon name="next" />
              </button>
            </li>
          )}
        </For>
      </ul>
      <Sheet
        open={opened() !== null}
        title={seasonTitle({ n: opened()?.n ?? 0 })}
        onClose={() => setOpened(null)}
      >
        <Show when={opened()}>
          {(season) => (
            <div class="flow">
              <p class="hint">{extentOf(season())}</p>
              <Standings visit={props.visit} season={season().n} rows={season().standings} />
            </div>
          )}
        </Show>
      </Sheet>
    </Show>
  );
}
