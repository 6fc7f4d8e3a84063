import type { Element } from "solid-js";
import type { Result } from "../../../shared/refusal.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Problem } from "../../ui/problem.tsx";
import { TermsForm } from "../terms/terms-form.tsx";
import { createEdits, type TermsChoices, termsOf } from "../terms/terms.ts";
import type { Visit } from "../visit/visit.ts";
import * as m from "./edit-terms.messages.ts";

/** The host's form for a lobby's name, rules and pace. */
export default function EditTerms(props: { readonly visit: Visit; onSaved(): void }): Element {
  const { edits, edit, clear } = createEdits<TermsChoices & { from: number }>(
    () => `terms:${props.visit.scene.id}`,
  );
  const { attempt, problem } = createAttempt();
  const from = (): number => edits().from ?? props.visit.scene.termsRev ?? 0;

  async function send(): Promise<Result<unknown>> {
    const { connection } = props.visit;
    const result = await connection.act("terms", { ...edits(), from: from() });
    if (!result.ok && result.code === "changed") {
      // The host is shown the newer terms under their own changes, and may then save over them.
      await connection.refetch();
      edit({ from: undefined });
    }
    return result;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await attempt(send))) return;
    clear();
    props.onSaved();
  }

  return (
    <form class="flow" onSubmit={save}>
      <TermsForm
        ui={props.visit.ui}
        terms={{ ...termsOf(props.visit.scene), ...edits() }}
        without={props.visit.scene.strangers ? ["seats", "name"] : ["seats"]}
        onChange={(change) => edit({ ...change, from: from() })}
      />
      <Problem text={problem()} />
      <button class="button primary wide">{m.save()}</button>
      <p class="hint">{m.othersAreTold()}</p>
    </form>
  );
}
