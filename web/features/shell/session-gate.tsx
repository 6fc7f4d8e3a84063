import { type Element, Match, Switch } from "solid-js";
import { refreshSession, session, sessionFailure } from "../../net/session.ts";
import { Failed, Waiting } from "./fallbacks.tsx";

/** Holds a page back until it is known who is on this device, if anyone. */
export function SessionGate(props: { readonly children: Element }): Element {
  return (
    <Switch fallback={props.children}>
      <Match when={session().phase === "loading"}>
        <Waiting />
      </Match>
      <Match when={sessionFailure()}>
        {(message) => <Failed message={message()} onRetry={refreshSession} />}
      </Match>
    </Switch>
  );
}
