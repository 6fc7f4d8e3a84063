import type { Element } from "solid-js";
import type { Visit } from "../visit/visit.ts";
import { Chat } from "./chat.tsx";
import { createConversation } from "./conversation.ts";

/** The chat and the conventions as a panel of their own, for someone seated in a lobby. */
export function Talk(props: { readonly visit: Visit }): Element {
  const talk = createConversation(() => props.visit.scene);
  return (
    <section class="panel flow talk">
      <h2>Table talk</h2>
      <Chat visit={props.visit} talk={talk} />
    </section>
  );
}
