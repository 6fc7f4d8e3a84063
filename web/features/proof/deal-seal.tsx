import "./proof.css";
import type { Element } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";

/** The table's published hash, and what it is for. */
export default function DealSeal(props: { readonly scene: Scene }): Element {
  const count = (): number => props.scene.proof.entropy.filter((part) => part !== null).length;
  return (
    <details class="deal-check">
      <summary>A deal that you can check</summary>
      <p>
        The deal follows from a secret seed and from randomness that{" "}
        {count() === 1 ? "1 player's browser" : `${count()} players' browsers`} added. The seed is
        shown at the end, and this page then checks it against this hash:
      </p>
      <code>{props.scene.proof.seedHash}</code>
    </details>
  );
}
