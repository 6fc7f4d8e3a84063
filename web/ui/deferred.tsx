import { type Element, Errored, Loading } from "solid-js";

/** Holds a lazy part of a page, so that neither its delay nor its failure takes the rest with it. */
export function Deferred(props: { readonly children: Element }): Element {
  return (
    <Errored
      fallback={() => (
        <div class="flow">
          <p class="problem" role="alert">
            This part did not load.
          </p>
          <button type="button" class="button" onClick={() => location.reload()}>
            Try again
          </button>
        </div>
      )}
    >
      <Loading fallback={<p class="hint">Loading…</p>}>{props.children}</Loading>
    </Errored>
  );
}
