import { type Element, Errored, Loading } from "solid-js";
import * as m from "./messages.ts";

/** Holds a lazy part of a page, so that neither its delay nor its failure takes the rest with it. */
export function Deferred(props: { readonly children: Element }): Element {
  return (
    <Errored
      fallback={() => (
        <div class="flow">
          <p class="problem" role="alert">
            {m.partFailed()}
          </p>
          <button type="button" class="button" onClick={() => location.reload()}>
            {m.tryAgain()}
          </button>
        </div>
      )}
    >
      <Loading fallback={<p class="hint">{m.loading()}</p>}>{props.children}</Loading>
    </Errored>
  );
}

/** Holds a lazy part that a page can do without: nothing shows while it loads, or if it fails. */
export function Optional(props: { readonly children: Element }): Element {
  return (
    <Errored fallback={null}>
      <Loading>{props.children}</Loading>
    </Errored>
  );
}
