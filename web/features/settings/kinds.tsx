import { createSignal, type Element, For } from "solid-js";
import type { Kinds } from "../../../shared/protocol/account.ts";
import { Section } from "./section.tsx";
import * as m from "./notifications.messages.ts";
import { patchKinds } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";

const KINDS: readonly { kind: keyof Kinds; label(): string; hint(): string }[] = [
  { kind: "turns", label: m.turns, hint: m.turnsHint },
  {
    kind: "reminders",
    label: m.reminders,
    hint: m.remindersHint,
  },
  { kind: "nudges", label: m.nudges, hint: m.nudgesHint },
  { kind: "games", label: m.games, hint: m.gamesHint },
  { kind: "chat", label: m.chat, hint: m.chatHint },
];

export function KindsSection(props: { readonly kinds: Kinds }): Element {
  const client = useClient();
  const [problem, setProblem] = createSignal<string | null>(null);
  /** The switches that the server has not answered yet, the oldest first. */
  const [pending, setPending] = createSignal<readonly Partial<Kinds>[]>([]);
  const shown = (): Kinds => Object.assign({}, props.kinds, ...pending());
  let saving: Promise<void> = Promise.resolve();

  function choose(kind: keyof Kinds, on: boolean): void {
    const change = { [kind]: on };
    setPending((changes) => [...changes, change]);
    // Two changes of one switch must arrive in order.
    saving = saving.then(() => save(change));
  }

  async function save(change: Partial<Kinds>): Promise<void> {
    const result = await client.changeAccount(() => patchKinds(client.api, change));
    setProblem(result.ok ? null : result.message);
    setPending((changes) => changes.filter((other) => other !== change));
  }

  function standing(): string {
    const count = KINDS.filter(({ kind }) => props.kinds[kind]).length;
    if (count === 0) return m.noKinds();
    return count === KINDS.length ? m.allKinds() : m.someKinds({ count, all: KINDS.length });
  }

  return (
    <Section title={m.kinds()} standing={standing()} problem={problem()}>
      <div>
        <For each={KINDS}>
          {(row) => (
            <label class="check-row">
              <input
                type="checkbox"
                checked={shown()[row.kind]}
                onChange={(event) => choose(row.kind, event.currentTarget.checked)}
              />
              <span>
                {row.label()} <span class="hint">{row.hint()}</span>
              </span>
            </label>
          )}
        </For>
      </div>
    </Section>
  );
}
