import type { Element } from "solid-js";
import type { SharedText } from "../../client/index.ts";
import { Problem } from "../../ui/problem.tsx";
import * as m from "./messages.ts";

/** Stands under the field of a draft whose text has been changed elsewhere, until the player chooses. */
export function Conflict(props: { readonly text: SharedText; readonly why: string }): Element {
  function keepBoth(): void {
    const { text } = props;
    text.write([text.saved(), text.draft()?.text].filter(Boolean).join("\n"));
    text.save();
  }

  return (
    <div class="text-conflict">
      <Problem text={props.why} />
      <fieldset>
        <legend>{m.otherVersion()}</legend>
        <p class="written" dir="auto" tabindex="0">
          {props.text.saved() || m.emptied()}
        </p>
      </fieldset>
      <div class="button-row">
        <button type="button" class="button primary" onClick={keepBoth}>
          {m.keepBoth()}
        </button>
        <button type="button" class="button" onClick={() => props.text.save()}>
          {m.keepMine()}
        </button>
        <button type="button" class="button" onClick={() => props.text.discard()}>
          {m.keepTheirs()}
        </button>
      </div>
    </div>
  );
}
