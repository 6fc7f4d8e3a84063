import { createMemo, type Element, Show } from "solid-js";
import type { HouseTerms } from "../../../shared/protocol/club.ts";
import { SECOND, spanInWords } from "../../../shared/time.ts";
import { loadParts } from "../../games/index.ts";
import { RulesInForce } from "../../ui/terms/rules-in-force.tsx";
import { rulesAddressWith } from "../terms/terms.ts";
import * as m from "./house-rules.messages.ts";

function botsInWords({ botsAfterSeconds: wait }: HouseTerms): string {
  if (wait === null) return m.noBots();
  return wait === 0 ? m.botsAtOnce() : m.botsAfter({ span: spanInWords(wait * SECOND) });
}

export default function HouseRules(props: { readonly terms: HouseTerms }): Element {
  const game = createMemo(() => props.terms.game);
  const parts = createMemo(() => loadParts(game()));
  return (
    <Show when={parts()}>
      {(ui) => (
        <div class="flow">
          <p>{ui().rulebook.blurb}</p>
          <RulesInForce game={ui()} options={props.terms.options} pace={props.terms} />
          <h3>{m.seating()}</h3>
          <ul class="rule-list">
            <li>{m.opensAt({ seats: props.terms.seats })}</li>
            <Show when={ui().rulebook.teams.length > 0}>
              <li>{m.balanced()}</li>
            </Show>
            <li>{m.gamesAtOnce({ count: props.terms.gamesAtOnce })}</li>
            <li>{botsInWords(props.terms)}</li>
          </ul>
          <a class="button" href={rulesAddressWith(game(), props.terms.options)}>
            {m.howToPlay()}
          </a>
        </div>
      )}
    </Show>
  );
}
