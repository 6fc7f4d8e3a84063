import "../../proof/proof.css";
import type { Element } from "solid-js";
import type { Scene } from "../../../../shared/protocol/snapshot.ts";
import { RulesInForce } from "../../../ui/terms/rules-in-force.tsx";
import { rulesAddress, type Visit } from "../../visit/visit.ts";
import * as m from "./rules.messages.ts";

export default function Rules(props: { readonly visit: Visit }): Element {
  return (
    <div class="flow">
      <p>{props.visit.ui.rulebook.blurb}</p>
      <RulesInForce
        game={props.visit.ui}
        options={props.visit.scene.options}
        pace={props.visit.scene}
      />
      <a class="button" href={rulesAddress(props.visit.scene)}>
        {m.howToPlay()}
      </a>
      <DealSeal scene={props.visit.scene} />
    </div>
  );
}

/** The table's published hash, and what it is for. */
function DealSeal(props: { readonly scene: Scene }): Element {
  const count = (): number => props.scene.proof.entropy.filter((part) => part !== null).length;
  return (
    <details class="deal-check">
      <summary>{m.sealTitle()}</summary>
      <p>{m.sealExplained({ count: count() })}</p>
      <code>{props.scene.proof.seedHash}</code>
    </details>
  );
}
