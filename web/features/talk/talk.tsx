import type { Element } from "solid-js";
import type { Visit } from "../visit/visit.ts";
import { Chat } from "./chat.tsx";
import { createConversation } from "./conversation.ts";

/** The chat and the conventions as a panel of their own, for someone seated in a lobby. */
export default function Talk(props: { readonly visit: Visit }): Element {
  const talk = createConversation(() => props.visit.scene);
  return <Chat visit={props.visit} talk={talk} />;
}
