import { type Element } from "solid-js";
import { putName } from "../../net/account-api.ts";
import { refreshSession } from "../../net/session.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Section, type SectionProps } from "./section.tsx";
import * as m from "./messages.ts";
import { useAccount } from "../account/account.ts";
import { createStored } from "../../ui/stored.ts";

export function NameSection(props: SectionProps): Element {
  const { problem, attempt } = createAttempt();
  const account = useAccount();
  const [draft, setDraft] = createStored(() => "draft-rename");
  const name = (): string => draft() ?? props.home.player.name;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = name();
    if (!(await attempt(() => account.change(() => putName(typed))))) return;
    await refreshSession();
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
