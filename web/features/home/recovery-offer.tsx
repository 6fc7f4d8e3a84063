import { createEffect, createMemo, createSignal, type Element, Show } from "solid-js";
import type { Home } from "../../../shared/protocol/snapshot.ts";
import { newRecoveryLink, RecoverySheet } from "../account/recovery-sheet.tsx";
import { account, refreshAccount } from "../account/store.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Problem } from "../../ui/problem.tsx";
import { createStored } from "../../ui/stored.ts";

/** Offers a recovery link to a player with a game to lose, until they have a lasting way in or decline. */
export function RecoveryOffer(props: { readonly home: Home }): Element {
  const { problem, attempt } = createAttempt();
  const [link, setLink] = createSignal<string | null>(null);
  const [declined, setAnswer] = createStored(() => `answered:recovery:${props.home.player.id}`);
  const due = createMemo(
    () => !declined() && props.home.games.some((game) => game.status !== "over"),
  );
  const unprotected = (): boolean =>
    account()?.recoveryAt === null && account()?.passkeys.length === 0;
  createEffect(due, (isDue) => {
    if (isDue) void refreshAccount();
  });

  async function accept(): Promise<void> {
    setLink(await attempt(newRecoveryLink));
  }

  return (
    <>
      <Show when={due() && unprotected()}>
        <section class="home-note" aria-label="Recovery link">
          <p>
            <strong>Keep your seat.</strong> If this browser forgets you or you change phones, a
            recovery link brings your games back.
          </p>
          <div class="button-row">
            <button type="button" class="button" onClick={accept}>
              Get my link
            </button>
            <button type="button" class="button quiet" onClick={() => setAnswer("no")}>
              No thanks
            </button>
          </div>
          <Problem text={problem()} />
        </section>
      </Show>
      <RecoverySheet link={link()} onClose={() => setLink(null)} />
    </>
  );
}
