import type { Element } from "solid-js";
import * as m from "./channel-note.messages.ts";

/** Says that a way of being notified keeps failing, since silence looks like nobody having moved. */
export default function ChannelNote(props: { readonly channel: "push" | "webhook" }): Element {
  return (
    <p class="home-note">
      <span>{props.channel === "push" ? m.pushFailing() : m.webhookFailing()}</span>
      <a class="button quiet" href="/settings">
        {m.check()}
      </a>
    </p>
  );
}
