import { coverOf } from "../../games/index.ts";
import "./game-list.css";
import { createMemo, createSignal, type Element, For, onSettled, Show } from "solid-js";
import type { Result } from "../../../shared/refusal.ts";
import { MINUTE } from "../../../shared/time.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { toast } from "../../ui/toast.tsx";
import { GameRow } from "./game-row.tsx";
import { type Group, GROUP_TITLES, groupOf, GROUPS, type Listed, tally } from "./standing.ts";
import * as m from "./messages.ts";
import { useClient } from "../../client/index.ts";

interface ListProps {
  /** The most urgent first. */
  readonly games: readonly Listed[];
  readonly covers: readonly GameCover[];
  /** Whether the server has finished games older than those in `games`. */
  readonly moreFinished: boolean;
  /** What comes between the games that go on and the finished ones. */
  readonly children: Element;
  fetchFinished(count: number): Promise<Result<unknown>>;
}

const FINISHED_AT_FIRST = 4;
const PAGE = 20;

export function GameList(props: ListProps): Element {
  const client = useClient();
  const [now, setNow] = createSignal(client.now());
  onSettled(() => {
    const timer = setInterval(() => setNow(client.now()), MINUTE);
    return () => clearInterval(timer);
  });
  return (
    <For each={GROUPS}>
      {(group) => (
        <>
          {group === "finished" && props.children}
          <GameGroup list={props} group={group} now={now()} />
        </>
      )}
    </For>
  );
}

function GameGroup(props: {
  readonly list: ListProps;
  readonly group: Group;
  readonly now: number;
}): Element {
  const games = createMemo(() => props.list.games.filter((game) => groupOf(game) === props.group));
  const finished = (): boolean => props.group === "finished";
  const [shown, setShown] = createSignal<number>(() => (finished() ? FINISHED_AT_FIRST : PAGE));
  const unfetched = (): boolean => finished() && props.list.moreFinished;
  let list: HTMLUListElement | undefined;

  async function showMore(): Promise<void> {
    const firstNew = Math.min(shown(), games().length);
    const wanted = firstNew + PAGE;
    if (unfetched() && games().length < wanted) {
      const result = await props.list.fetchFinished(wanted);
      if (!result.ok) toast(result.message);
    }
    setShown(wanted);
    requestAnimationFrame(() => list?.children[firstNew]?.querySelector("a")?.focus());
  }

  return (
    <Show when={games().length > 0}>
      <section class="game-group" aria-label={GROUP_TITLES[props.group]()}>
        <header>
          <h2>{GROUP_TITLES[props.group]()}</h2>
          <Show when={finished()}>
            <p class="hint">{tally(games(), unfetched())}</p>
          </Show>
        </header>
        <ul class="bare-list" ref={(element) => (list = element)}>
          <For each={games().slice(0, shown())} keyed={(game) => game.id}>
            {(game) => (
              <GameRow
                game={game()}
                now={props.now}
                cover={coverOf(props.list.covers, game().game)}
              />
            )}
          </For>
        </ul>
        <Show when={unfetched() || games().length > shown()}>
          <button type="button" class="button quiet" onClick={showMore}>
            {unfetched()
              ? m.showMore()
              : m.showSomeMore({ count: Math.min(PAGE, games().length - shown()) })}
          </button>
        </Show>
      </section>
    </Show>
  );
}
