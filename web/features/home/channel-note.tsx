import type { Element } from "solid-js";
import * as m from "../push/failing.messages.ts";
import type { Channel } from "../push/push.ts";

/** Says that a way of being notified keeps failing, since silence looks like nobody having moved. */
export default function ChannelNote(props: { readonly channel: Channel }): Element {
  return (
    <p class="home-note failing">
      <span>{m.failing({ channel: props.channel })}</span>
      <a class="button quiet" href={props.channel === "email" ? "/settings#email" : "/settings"}>
        {m.check()}
      </a>
    </p>
  );
}
