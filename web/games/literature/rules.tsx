import { type Element, For, Show } from "solid-js";
import { cardsIn } from "../../../shared/games/literature/cards.ts";
import { notebookOf } from "../../../shared/games/literature/options.ts";
import type { Options } from "../../../shared/games/literature/types.ts";
import { Ours } from "../../ui/terms/ours.tsx";
import { rich } from "../../ui/rich.tsx";
import { AskFigure, ClaimFigure, ClueFigure, HalfSuitsFigure } from "./rules-figures.tsx";
import * as m from "./rules.messages.ts";
import { STRATEGIES } from "./practice/index.ts";

import "./rules.css";

/** What the strong bot's asks mean. Teams may agree only in the open, so the rules show these. */
const CONVENTIONS = [
  m.signalBelow,
  m.signalFresh,
  m.signalTopDown,
  m.signalLongest,
  m.signalBroken,
];

const OURS = { ours: () => <Ours /> };

export default function Rules(props: { readonly options: Options }): Element {
  return (
    <div class="lit-rules">
      <p>{m.intro()}</p>
      <p class="hint">{m.dagger()}</p>

      <h2>{m.cardsHeading()}</h2>
      <p>
        {m.deal({ cards: cardsIn(props.options.deck).length })}{" "}
        {props.options.deck === "jokers" ? m.nineHalfSuits() : m.eightHalfSuits()}
      </p>
      <HalfSuitsFigure deck={props.options.deck} />

      <h2>{m.askHeading()}</h2>
      <p>{m.ask()}</p>
      <AskFigure deck={props.options.deck} />
      <ul>
        <li>{rich(m.hit())}</li>
        <li>{rich(m.miss())}</li>
      </ul>
      <p>
        {m.clue()} {aboutNotebook(notebookOf(props.options))}
      </p>
      <ClueFigure deck={props.options.deck} />

      <h2>{m.claimHeading()}</h2>
      <p>
        {m.claim()} {props.options.claims === "any-time" ? m.claimAnyTime() : m.claimOwnTurn()}
      </p>
      <ClaimFigure deck={props.options.deck} />
      <ul>
        <li>{rich(m.rightClaim())}</li>
        <li>{rich(props.options.misplaced === "void" ? m.mistakeMayBeVoid() : m.mistake())}</li>
      </ul>
      <p>{rich(m.revealed(), OURS)}</p>
      <Show when={props.options.wrongClaimLosesTurn} fallback={<p>{m.keepsTurn()}</p>}>
        <p>{rich(m.losesTurn(), OURS)}</p>
      </Show>

      <h2>{rich(m.runningOut(), OURS)}</h2>
      <ul>
        <li>{m.noCards()}</li>
        <li>{m.nothingToAsk()}</li>
        <li>
          {props.options.finish === "all" ? m.endsAtLast() : m.endsEarly()} {m.winner()}
        </li>
      </ul>
      <Show when={props.options.history === "recent"}>
        <h2>{m.memoryHeading()}</h2>
        <p>{m.memory()}</p>
      </Show>

      <h2>{m.secretsHeading()}</h2>
      <p>{rich(m.noSecrets())}</p>
      <p>{m.bots()}</p>
      <h2>{m.tipsHeading()}</h2>
      <ol class="lit-rules-tips">
        <For each={STRATEGIES}>
          {({ id, title, blurb }) => (
            <li>
              {rich(blurb())}{" "}
              <a href={`/practice/${id}`} aria-label={m.tryNamed({ strategy: title() })}>
                {m.tryIt()}
              </a>
            </li>
          )}
        </For>
      </ol>
      <h2>{m.conventionsHeading()}</h2>
      <p>{m.conventions()}</p>
      <ol class="lit-rules-tips">
        <For each={CONVENTIONS}>{(convention) => <li>{convention()}</li>}</For>
      </ol>
    </div>
  );
}

function aboutNotebook(notebook: ReturnType<typeof notebookOf>): string {
  if (notebook === "facts") return m.factsNotebook();
  return notebook ? m.notebook() : m.noNotebook();
}
