import { createSignal, type Element, For } from "solid-js";
import type { Kinds } from "../../../shared/protocol/account.ts";
import { changeAccount } from "../account/store.ts";
import { putKinds } from "../../net/account-api.ts";
import { Section } from "./section.tsx";

const KINDS: readonly { kind: keyof Kinds; label: string; hint: string }[] = [
  { kind: "turns", label: "Your move", hint: "A game is waiting for you." },
  {
    kind: "reminders",
    label: "Reminders",
    hint: "Your time is running out, or your seat is at stake.",
  },
  { kind: "nudges", label: "Nudges", hint: "Another player asks you to move." },
  { kind: "games", label: "Games", hint: "Starts, results and rematches." },
  { kind: "chat", label: "Chat", hint: "Someone writes at your table." },
];

export function KindsSection(props: { readonly kinds: Kinds }): Element {
  const [problem, setProblem] = createSignal<string | null>(null);
  /** The boxes as ticked, until the server has answered the last of the changes. */
  const [wanted, setWanted] = createSignal<Kinds | null>(null);
  const shown = (): Kinds => wanted() ?? props.kinds;
  let saving: Promise<void> = Promise.resolve();

  function choose(kind: keyof Kinds, on: boolean): void {
    const kinds = { ...shown(), [kind]: on };
    setWanted(kinds);
    // Each request carries every switch, so they must arrive in order.
    saving = saving.then(() => save(kinds));
  }

  async function save(kinds: Kinds): Promise<void> {
    const result = await changeAccount(() => putKinds(kinds));
    setProblem(result.ok ? null : result.message);
    setWanted((latest) => (latest === kinds ? null : latest));
  }

  function standing(): string {
    const count = KINDS.filter(({ kind }) => props.kinds[kind]).length;
    if (count === 0) return "Nothing. You will not hear when it is your move.";
    const amount = count === KINDS.length ? "Everything" : `${count} of ${KINDS.length} kinds`;
    return `${amount}, on every device and webhook.`;
  }

  return (
    <Section title="What to hear about" standing={standing()} problem={problem()}>
      <div>
        <For each={KINDS}>
          {(row) => (
            <label class="settings-kind">
              <input
                type="checkbox"
                checked={shown()[row.kind]}
                onChange={(event) => choose(row.kind, event.currentTarget.checked)}
              />
              <span>
                {row.label} <span class="hint">{row.hint}</span>
              </span>
            </label>
          )}
        </For>
      </div>
    </Section>
  );
}
