import { createSignal, type Element } from "solid-js";
import { USUAL_LEVEL } from "../../../shared/game.ts";
import type { Result } from "../../../shared/refusal.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { navigate } from "../../ui/navigation.ts";
import { postGame, requestId } from "../../net/api.ts";
import { player } from "../../net/session.ts";
import { NameForm } from "../shell/name-form.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import * as m from "./play-bots.messages.ts";

/** Starts a game against bots, asking first for a name if there is none. */
export function PlayBots(props: { readonly ui: GameCover }): Element {
  const [askingName, setAskingName] = createSignal(false);
  const [busy, setBusy] = createSignal(false);

  // A game may have been made though its answer was lost, so every try goes under one name.
  const request = requestId();

  async function playBots(): Promise<Result<unknown>> {
    setBusy(true);
    const { id, usualSeats } = props.ui.rulebook;
    const result = await postGame({
      id: request,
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
    if (!player()) return void setAskingName(true);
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
