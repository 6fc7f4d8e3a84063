import { type Element, Show } from "solid-js";
import type { Scene } from "../../../../shared/protocol/snapshot.ts";
import { isAwaited } from "../../../../shared/scene.ts";
import { SECOND, spanInWords } from "../../../../shared/time.ts";
import { isPlaying } from "../../visit/visit.ts";
import * as m from "./bank.messages.ts";

function bankInWords(scene: Scene): string {
  const seconds = scene.you === null ? null : scene.banks?.[scene.you];
  if (!seconds) return m.empty();
  return isAwaited(scene) ? m.included() : m.yours({ span: spanInWords(seconds * SECOND) });
}

/** The player's time bank. While they are awaited it is part of their deadline. */
export default function Bank(props: { readonly scene: Scene }): Element {
  return (
    <Show when={isPlaying(props.scene)}>
      <span>{bankInWords(props.scene)}</span>
    </Show>
  );
}
