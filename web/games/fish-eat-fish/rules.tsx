import { type Element, Show } from "solid-js";
import { Ours } from "../../ui/terms/ours.tsx";
import { rich } from "../../ui/rich.tsx";
import { fullHand } from "../../../shared/games/fish-eat-fish/cards.ts";
import type { Options } from "../../../shared/games/fish-eat-fish/types.ts";
import { CardRow } from "./cards.tsx";
import { AttackDiagram, ContestDiagram, PlacingDiagram, SlideDiagram } from "./diagrams.tsx";
import * as m from "./rules.messages.ts";
import "./rules.css";

function marked(text: string): Element {
  return rich(text, { ours: () => <Ours /> });
}

export default function Rules(props: { readonly options: Options }): Element {
  return (
    <div class="fef-rules">
      <p>{m.intro()}</p>
      <p class="hint">{m.oursNote()}</p>

      <h2>{m.setupTitle()}</h2>
      <p>{m.hand({ count: fullHand(props.options.sharks).length })}</p>
      <CardRow cards={fullHand(props.options.sharks)} />
      <p>
        {props.options.setup === "place" ? m.placedByHand() : m.placedAtRandom()} {m.placing()}
      </p>
      <PlacingDiagram />

      <h2>{m.turnTitle()}</h2>
      <p>{m.turn()}</p>
      <SlideDiagram />
      <AttackDiagram />
      <p>{marked(m.prey())}</p>
      <Show when={props.options.mustAttack}>
        <p>{marked(m.mustAttack())}</p>
      </Show>

      <h2>{m.contestsTitle()}</h2>
      <p>{m.contest()}</p>
      <p>{marked(m.numbers())}</p>
      <ContestDiagram cards={["2", "4"]} />
      <p>{marked(m.tie())}</p>
      <ContestDiagram cards={["2", "3"]} />
      <p>{marked(m.shark())}</p>
      <ContestDiagram cards={["shark", "5"]} />
      <p>{marked(m.octopus())}</p>
      <ContestDiagram cards={["shark", "octopus"]} />
      <Show when={props.options.stackLimit}>
        {(limit) => <p>{rich(m.stackLimit({ limit: limit() }))}</p>}
      </Show>
      <p>{marked(m.spentCards())}</p>

      <h2>{m.endTitle()}</h2>
      <p>{marked(m.end())}</p>
      <p>{marked(m.scoring())}</p>
    </div>
  );
}
