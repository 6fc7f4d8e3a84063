import { createMemo, createSignal, type Element } from "solid-js";
import { changeAccount } from "../account/store.ts";
import { putName } from "../../net/account-api.ts";
import { refreshSession } from "../../net/session.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Section, type SectionProps } from "./section.tsx";

export function NameSection(props: SectionProps): Element {
  const { problem, attempt } = createAttempt();
  // The memo keeps news of a game from wiping what is being typed.
  const stored = createMemo(() => props.home.player.name);
  const [name, setName] = createSignal(() => stored());

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = name();
    if (await attempt(() => changeAccount(() => putName(typed)))) await refreshSession();
  }

  return (
    <Section title="Name" standing={`Others see you as ${stored()}.`} problem={problem()}>
      <form class="settings-inline" onSubmit={submit}>
        <input
          class="input"
          aria-label="Your name"
          autocomplete="nickname"
          dir="auto"
          required
          value={name()}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="button">Rename</button>
      </form>
    </Section>
  );
}
