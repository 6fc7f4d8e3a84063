import { createEffect, createMemo, createSignal, type Element, For, Show } from "solid-js";
import type { Contact, Invitable } from "../../../shared/protocol/people.ts";
import { useClient } from "../../client/index.ts";
import { getInvitable } from "../../client/people.ts";
import { toast } from "../../ui/toast.tsx";
import { takeAction } from "../visit/take-action.ts";
import type { Visit } from "../visit/visit.ts";
import * as m from "./invite-known.messages.ts";

const AT_FIRST = 6;

/** A button for each person whom the player can invite, and each bot of theirs. If the list cannot be had, the link still serves. */
export default function InviteKnown(props: { readonly visit: Visit }): Element {
  const { api } = useClient();
  const [invitable, setInvitable] = createSignal<Invitable>({ people: [] });
  const people = (): readonly Contact[] => invitable().people;
  const [shown, setShown] = createSignal(AT_FIRST);
  const id = createMemo(() => props.visit.scene.id);
  const seated = createMemo(
    () => props.visit.scene.seats.filter(({ kind }) => kind === "person").length,
  );
  createEffect(
    () => ({ table: id(), count: seated() }),
    ({ table }) => {
      let isLatest = true;
      void getInvitable(api, table).then((result) => {
        if (isLatest && result.ok) setInvitable(result.value);
      });
      return () => void (isLatest = false);
    },
  );

  async function invite({ key, name }: Contact): Promise<void> {
    if (await takeAction(props.visit, "invite", { person: key })) toast(m.invited({ name }));
  }

  return (
    <>
      <Show when={people().length > 0}>
        <p class="hint">{m.playedWith()}</p>
        <div class="lobby-known">
          <For each={people().slice(0, shown())}>
            {(person) => (
              <button type="button" class="button" onClick={() => invite(person)}>
                {m.inviteName({ name: person.name })}
              </button>
            )}
          </For>
          <Show when={people().length > shown()}>
            <button type="button" class="button quiet" onClick={() => setShown(Infinity)}>
              {m.more({ count: people().length - shown() })}
            </button>
          </Show>
        </div>
      </Show>
      <Show when={invitable().bots}>
        <p class="hint">{m.yourBots()}</p>
        <div class="lobby-known">
          <For each={invitable().bots}>
            {(bot) => (
              <button
                type="button"
                class="button"
                onClick={() => takeAction(props.visit, "seat-bot", { bot: bot.id })}
              >
                {m.seatName({ name: bot.name })}
              </button>
            )}
          </For>
        </div>
      </Show>
    </>
  );
}
