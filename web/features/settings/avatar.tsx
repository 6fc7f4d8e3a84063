import { createSignal, type Element, For, Show } from "solid-js";
import { type AvatarCode, AVATARS } from "../../../shared/avatars.ts";
import { putAvatar } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";
import { Avatar } from "../../ui/avatar.tsx";
import * as m from "./avatar.messages.ts";
import { Section } from "./section.tsx";

const NAMES: Record<AvatarCode, () => string> = {
  fish: m.fish,
  octopus: m.octopus,
  whale: m.whale,
  crab: m.crab,
  turtle: m.turtle,
  jellyfish: m.jellyfish,
  puffer: m.puffer,
  seahorse: m.seahorse,
  starfish: m.starfish,
  ray: m.ray,
  seal: m.seal,
  angler: m.angler,
};

export function AvatarSection(): Element {
  const client = useClient();
  const [problem, setProblem] = createSignal<string | null>(null);
  /** The latest choice, until the server has answered it. */
  const [pending, setPending] = createSignal<AvatarCode | null>(null);
  const saved = (): AvatarCode | null => client.account()?.avatar ?? null;
  let saving: Promise<void> = Promise.resolve();

  function choose(avatar: AvatarCode): void {
    setPending(avatar);
    saving = saving.then(() => save(avatar));
  }

  async function save(avatar: AvatarCode): Promise<void> {
    // Arrow keys choose each creature that they pass, and only the last is worth sending.
    await Promise.resolve();
    if (pending() !== avatar) return;
    const result = await client.changeAccount(() => putAvatar(client.api, avatar));
    setProblem(result.ok ? null : result.message);
    setPending((latest) => (latest === avatar ? null : latest));
  }

  function standing(): string {
    const avatar = saved();
    return avatar ? m.chosen({ creature: NAMES[avatar]() }) : m.notChosen();
  }

  return (
    <Show when={client.account()}>
      <Section title={m.title()} standing={standing()} problem={problem()}>
        <div class="settings-avatars" role="radiogroup" aria-label={m.title()}>
          <For each={AVATARS}>
            {(avatar) => (
              <label title={NAMES[avatar]()}>
                <input
                  type="radio"
                  class="covering-radio"
                  name="avatar"
                  aria-label={NAMES[avatar]()}
                  checked={(pending() ?? saved()) === avatar}
                  onChange={() => choose(avatar)}
                />
                <Avatar seat={{ avatar }} />
              </label>
            )}
          </For>
        </div>
      </Section>
    </Show>
  );
}
