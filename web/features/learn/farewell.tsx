import { type Element, For } from "solid-js";
import type { GameUi } from "../../games/game-ui.ts";
import { PlayBots } from "../ladder/play-bots.tsx";
import { Page } from "../shell/page.tsx";
import * as m from "./messages.ts";

interface FarewellProps {
  readonly ui: GameUi;
  readonly parting: readonly (() => string)[];
  readonly table: string | null;
  onAgain(): void;
}

/** The page after a lesson, which leads back to the table that the learner came from. */
export default function Farewell(props: FarewellProps): Element {
  const game = (): string => props.ui.rulebook.id;
  return (
    <Page
      title={m.title({ game: props.ui.rulebook.title })}
      banner={
        <>
          <h1>{m.youCanPlay({ game: props.ui.rulebook.title })}</h1>
          <p>{props.table ? m.tableWaiting() : m.noScript()}</p>
        </>
      }
    >
      <div class="page-columns">
        <section class="panel flow">
          <h2>{m.realGame()}</h2>
          <ul class="rule-list">
            <For each={props.parting}>{(line) => <li>{line()}</li>}</For>
          </ul>
          <div class="button-row">
            <a class="button primary" href={props.table ? `/g/${props.table}` : `/new/${game()}`}>
              {props.table ? m.backToTable() : m.playWithFriends()}
            </a>
            {!props.table && <PlayBots game={props.ui.rulebook} />}
          </div>
        </section>
        <div class="panel flow">
          <div class="game-picture">
            <props.ui.Picture />
          </div>
          <div class="button-row">
            <a
              class="button"
              href={`/rules/${game()}${props.table ? `?table=${props.table}` : ""}`}
            >
              {m.allRules()}
            </a>
            <button type="button" class="button" onClick={() => props.onAgain()}>
              {m.again()}
            </button>
          </div>
        </div>
      </div>
    </Page>
  );
}
