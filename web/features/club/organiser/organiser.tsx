import { createSignal, type Element, Show } from "solid-js";
import type { Result } from "../../../../shared/refusal.ts";
import { createAttempt } from "../../../ui/attempt.ts";
import { ConfirmSheet } from "../../../ui/confirm-sheet.tsx";
import { navigate } from "../../../ui/navigation.ts";
import { Problem } from "../../../ui/problem.tsx";
import { type Tab, Tabs } from "../../../ui/tabs.tsx";
import { toast } from "../../../ui/toast.tsx";
import { createEdits } from "../../terms/terms.ts";
import { type HouseChoices, HouseForm } from "../house-form.tsx";
import Invitation from "../invitation.tsx";
import { MemberTools } from "./member-tools.tsx";
import { NightTools } from "./night-tools.tsx";
import * as m from "./messages.ts";
import { SeasonTools } from "./season-tools.tsx";
import type { ClubVisit } from "../visit.ts";
import { WebhookTools } from "./webhook-tools.tsx";

interface OrganiserProps {
  readonly visit: ClubVisit;
  onDone(): void;
}

/** All that only an organiser can do. */
export default function Organiser(props: OrganiserProps): Element {
  const tabs: Tab[] = [
    { label: m.terms(), content: () => <EditTerms visit={props.visit} onDone={props.onDone} /> },
    { label: m.members(), content: () => <MemberTools visit={props.visit} /> },
    { label: m.season(), content: () => <SeasonTools visit={props.visit} onDone={props.onDone} /> },
    { label: m.night(), content: () => <NightTools visit={props.visit} onDone={props.onDone} /> },
    { label: m.club(), content: () => <ClubTools visit={props.visit} /> },
  ];
  return (
    <div class="club-organiser">
      <Tabs label={m.tools()} tabs={tabs} />
    </div>
  );
}

function EditTerms(props: OrganiserProps): Element {
  const { edits, edit, clear } = createEdits<HouseChoices & { from: number }>(
    () => `club-terms:${props.visit.club.id}`,
  );
  const { attempt, problem } = createAttempt();
  const from = (): number => edits().from ?? props.visit.club.termsRev;

  async function send(): Promise<Result<unknown>> {
    const { options, ...rest } = edits();
    const result = await props.visit.connection.act("terms", {
      ...rest,
      options: options && { ...options },
      from: from(),
    });
    // The newer terms now show under the organiser's own changes, and they may save over them.
    if (!result.ok && result.code === "changed") edit({ from: undefined });
    return result;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await attempt(send))) return;
    clear();
    toast(m.termsSaved());
    props.onDone();
  }

  return (
    <form class="flow" onSubmit={save}>
      <HouseForm
        choices={{ ...props.visit.club.terms, name: props.visit.club.name, ...edits() }}
        onChange={(change) => edit({ ...change, from: from() })}
      />
      <Problem text={problem()} />
      <button class="button primary wide">{m.saveTerms()}</button>
      <p class="hint">{m.runningKeepTerms()}</p>
    </form>
  );
}

function ClubTools(props: { readonly visit: ClubVisit }): Element {
  /** The key that was on show when the question was put, so that asking again replaces it once. */
  const [replacing, setReplacing] = createSignal<{ from: string | null } | null>(null);
  const [replaced, setReplaced] = createSignal(false);
  const [closing, setClosing] = createSignal(false);

  async function replaceLink(): Promise<Result<unknown>> {
    const result = await props.visit.connection.act("link", { from: replacing()?.from ?? null });
    setReplaced(result.ok);
    return result;
  }

  async function closeClub(): Promise<Result<unknown>> {
    const result = await props.visit.connection.quit("close");
    if (!result.ok) return result;
    toast(m.closed());
    navigate("/");
    return result;
  }

  return (
    <div class="flow">
      <h3>{m.theLink()}</h3>
      <Show when={replaced()} fallback={<p class="hint">{m.replaceHint()}</p>}>
        <p role="status">{m.replaced()}</p>
        <Invitation club={props.visit.club} />
      </Show>
      <button
        type="button"
        class="button"
        onClick={() => setReplacing({ from: props.visit.club.key })}
      >
        {m.replace()}
      </button>
      <WebhookTools visit={props.visit} />
      <h3>{m.closing()}</h3>
      <button type="button" class="button danger" onClick={() => setClosing(true)}>
        {m.close()}
      </button>
      <ConfirmSheet
        open={replacing() !== null}
        title={m.replaceTitle()}
        action={m.yesReplace()}
        onConfirm={replaceLink}
        onClose={() => setReplacing(null)}
      >
        {m.replaceMeans()}
      </ConfirmSheet>
      <ConfirmSheet
        open={closing()}
        title={m.closeTitle()}
        action={m.yesClose()}
        danger
        onConfirm={closeClub}
        onClose={() => setClosing(false)}
      >
        {m.closeMeans()}
      </ConfirmSheet>
    </div>
  );
}
