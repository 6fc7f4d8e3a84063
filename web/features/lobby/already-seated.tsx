import type { Element } from "solid-js";
import { signInAddress } from "../shell/sign-in-address.ts";

/** A player in a new browser looks like a stranger, and would otherwise take a second seat. */
export function AlreadySeated(props: { readonly table: string }): Element {
  return (
    <section class="panel already-seated" aria-label="Already seated?">
      <p>
        <strong>Already seated?</strong>{" "}
        <span class="hint">Get the seat that you took on another device or browser.</span>
      </p>
      <a class="button" href={signInAddress(props.table)}>
        Sign in
      </a>
    </section>
  );
}
