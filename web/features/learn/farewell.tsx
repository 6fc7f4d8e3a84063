import { type Element, For } from "solid-js";
import type { GameUi } from "../../games/game-ui.ts";
import { PlayBots } from "../home/play-bots.tsx";
import { Page } from "../shell/page.tsx";

export interface FarewellProps {
  readonly ui: GameUi;
  readonly parting: readonly string[];
  readonly table: string | null;
  onAgain(): void;
}

/** The page after a lesson, which leads back to the table that the learner came from. */
export function Farewell(props: FarewellProps): Element {
  const game = (): string => props.ui.rulebook.id;
  return (
    <Page
      title={`Learn ${props.ui.rulebook.title}`}
      banner={
        <>
          <h1>You can play {props.ui.rulebook.title}</h1>
          <p>{props.table ? "Your table is waiting." : "Now for someone who has no script."}</p>
        </>
      }
    >
      <div class="page-columns">
        <section class="panel flow">
          <h2>In a real game</h2>
          <ul class="rule-list">
            <For each={props.parting}>{(line) => <li>{line}</li>}</For>
          </ul>
          <div class="button-row">
            <a class="button primary" href={props.table ? `/g/${props.table}` : `/new/${game()}`}>
              {props.table ? "Back to your table" : "Play with friends"}
            </a>
            {!props.table && <PlayBots ui={props.ui} />}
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
              All the rules
            </a>
            <button type="button" class="button" onClick={() => props.onAgain()}>
              Start again
            </button>
          </div>
        </div>
      </div>
    </Page>
  );
}
