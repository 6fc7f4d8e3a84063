import type { Element } from "solid-js";
import * as m from "../push/failing.messages.ts";
import type { Channel } from "../push/push.ts";
import { settingsOf } from "../push/settings-address.ts";

/** Says that a way of being notified keeps failing, since silence looks like nobody having moved. */
export default function ChannelNote(props: { readonly channel: Channel }): Element {
  return (
    <p class="home-note failing">
      <span>{m.failing({ channel: props.channel })}</span>
      <a class="button quiet" href={settingsOf(props.channel)}>
        {m.check()}
      </a>
    </p>
  );
}
