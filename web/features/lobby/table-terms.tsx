import {
  createEffect,
  createMemo,
  createSignal,
  type Element,
  lazy,
  Show,
  untrack,
} from "solid-js";
import { Deferred } from "../../ui/deferred.tsx";
import { RulesInForce } from "../../ui/terms/rules-in-force.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { isHosting } from "../visit/seating.ts";
import type { Visit } from "../visit/visit.ts";
import * as m from "./messages.ts";

const EditTerms = lazy(() => import("./edit-terms.tsx"));

/** A lobby's rules and pace, which its host can change. */
export function TableTerms(props: { readonly visit: Visit }): Element {
  const [editing, setEditing] = createSignal(false);
  const hosting = (): boolean => isHosting(props.visit.scene);
  const terms = createMemo(() => {
    const { options, secondsPerMove, bankSeconds } = props.visit.scene;
    return JSON.stringify([options, secondsPerMove, bankSeconds]);
  });
  // A page that is in sight gets no notification, and on a phone the rules are far down it.
  createEffect(terms, (_, before) => {
    if (before !== undefined && !untrack(hosting)) toast(m.termsChanged());
  });
  return (
    <>
      <RulesInForce
        game={props.visit.ui}
        options={props.visit.scene.options}
        pace={props.visit.scene}
      />
      <Show when={hosting()}>
        <button type="button" class="button wide" onClick={() => setEditing(true)}>
          {m.editTerms()}
        </button>
        <Sheet open={editing()} title={m.editTerms()} onClose={() => setEditing(false)}>
          <Deferred>
            <EditTerms visit={props.visit} onSaved={() => setEditing(false)} />
          </Deferred>
        </Sheet>
      </Show>
    </>
  );
}
