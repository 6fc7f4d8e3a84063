import "./proof.css";
import type { Element } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import * as m from "./messages.ts";

/** The table's published hash, and what it is for. */
export default function DealSeal(props: { readonly scene: Scene }): Element {
  const count = (): number => props.scene.proof.entropy.filter((part) => part !== null).length;
  return (
    <details class="deal-check">
      <summary>{m.sealTitle()}</summary>
      <p>{m.sealExplained({ count: count() })}</p>
      <code>{props.scene.proof.seedHash}</code>
    </details>
  );
}
