import { createSignal, type Element } from "solid-js";
import { USUAL_LEVEL } from "../../../shared/game.ts";
import type { Result } from "../../../shared/refusal.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { navigate } from "../../ui/navigation.ts";
import { NameForm } from "../shell/name-form.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import * as m from "./play-bots.messages.ts";
import { useClient } from "../../client/index.ts";

/** Starts a game against bots, asking first for a name if there is none. */
export function PlayBots(props: { readonly ui: GameCover }): Element {
  const client = useClient();
  const [askingName, setAskingName] = createSignal(false);
  const [busy, setBusy] = createSignal(false);

  async function playBots(): Promise<Result<unknown>> {
    setBusy(true);
    const { id, usualSeats } = props.ui.rulebook;
    const result = await client.api.postGame({
      game: id,
      seats: usualSeats,
      bots: USUAL_LEVEL,
      secondsPerMove: null,
    });
    setBusy(false);
    if (result.ok) navigate(`/g/${result.value.id}`);
    return result;
  }

  async function onPlayBots(): Promise<void> {
    if (busy()) return;
    if (!client.player()) return void setAskingName(true);
    const result = await playBots();
    if (!result.ok) toast(result.message);
  }

  return (
    <>
      <button
        type="button"
        class="button"
        aria-disabled={busy() ? "true" : undefined}
        onClick={onPlayBots}
      >
        {m.playBots()}
      </button>
      <Sheet open={askingName()} title={m.askName()} onClose={() => setAskingName(false)}>
        <NameForm action={m.startPlaying()} autofocus onSubmit={playBots}>
          <p class="hint">{m.nameIsAll()}</p>
        </NameForm>
      </Sheet>
    </>
  );
}
