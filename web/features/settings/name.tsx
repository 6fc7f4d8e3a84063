import type { Element } from "solid-js";
import { createAttempt } from "../../ui/attempt.ts";
import { Section, type SectionProps } from "./section.tsx";
import * as m from "./messages.ts";
import { createStored } from "../../ui/stored.ts";
import { putName } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";

export function NameSection(props: SectionProps): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const [draft, setDraft] = createStored(() => "draft-rename");
  const name = (): string => draft() ?? props.home.player.name;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = name();
    if (!(await attempt(() => client.changeAccount(() => putName(client.api, typed))))) return;
    await client.refresh();
    if (draft() === typed) setDraft(null);
  }

  return (
    <Section
      title={m.name()}
      standing={m.seenAs({ name: props.home.player.name })}
      problem={problem()}
    >
      <form class="settings-inline" onSubmit={submit}>
        <input
          class="input"
          aria-label={m.yourName()}
          autocomplete="nickname"
          dir="auto"
          required
          value={name()}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button class="button">{m.rename()}</button>
      </form>
    </Section>
  );
}
