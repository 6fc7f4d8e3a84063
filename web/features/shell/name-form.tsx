import { createSignal, type Element, Show } from "solid-js";
import type { Result } from "../../../shared/refusal.ts";
import * as m from "./messages.ts";
import { createStored } from "../../ui/stored.ts";
import { Problem } from "../../ui/problem.tsx";
import { useClient } from "../../client/index.ts";

interface NameFormProps {
  /** The words on the button. */
  readonly action: string;
  readonly autofocus?: boolean;
  readonly children?: Element;
  /** Runs once the player has a name. A refusal is shown above the button. */
  onSubmit(): Promise<Result<unknown>>;
}

/** A form for something that only a player can do. It asks a newcomer for a name, and nothing else. */
export function NameForm(props: NameFormProps): Element {
  const client = useClient();
  const [name, setName] = createStored(() => "draft-name");
  const [problem, setProblem] = createSignal("");
  const [busy, setBusy] = createSignal(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy()) return;
    setBusy(true);
    setProblem("");
    const named = client.session().phase === "newcomer" ? await client.signUp(name() ?? "") : null;
    const result = named?.ok === false ? named : await props.onSubmit();
    setBusy(false);
    if (result.ok) return setName(null);
    setProblem(result.message);
    // The refusal may mean that this device is no longer signed in, or never was.
    if (!named) void client.refresh();
  }

  return (
    <form class="flow" onSubmit={submit}>
      {props.children}
      <Show when={client.session().phase === "newcomer"}>
        <label class="field">
          {m.yourName()}
          <input
            class="input"
            name="name"
            autocomplete="nickname"
            enterkeyhint="go"
            dir="auto"
            required
            autofocus={props.autofocus}
            value={name() ?? ""}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
      </Show>
      <Problem text={problem()} />
      <button
        class="button primary wide"
        disabled={client.session().phase === "loading"}
        aria-disabled={busy() ? "true" : undefined}
      >
        {props.action}
      </button>
    </form>
  );
}
