import { type Element, Match, Switch } from "solid-js";
import { Failed, Waiting } from "./fallbacks.tsx";
import { useClient } from "../../client/index.ts";

/** Holds a page back until it is known who is on this device, if anyone. */
export function SessionGate(props: { readonly children: Element }): Element {
  const client = useClient();
  const failure = (): string | false => {
    const now = client.session();
    return now.phase === "failed" && now.message;
  };
  return (
    <Switch fallback={props.children}>
      <Match when={client.session().phase === "loading"}>
        <Waiting />
      </Match>
      <Match when={failure()}>
        {(message) => <Failed message={message()} onRetry={client.refresh} />}
      </Match>
    </Switch>
  );
}
