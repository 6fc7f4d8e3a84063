import type { Element } from "solid-js";
import type { Sitting } from "../table/sitting.ts";
import { Chat } from "./chat.tsx";
import { createConversation } from "./conversation.ts";

/** The chat and the conventions as a panel of their own, for someone seated in a lobby. */
export function Talk(props: { readonly sitting: Sitting }): Element {
  const talk = createConversation(() => props.sitting.scene);
  return (
    <section class="panel flow talk">
      <h2>Table talk</h2>
      <Chat sitting={props.sitting} talk={talk} />
    </section>
  );
}
