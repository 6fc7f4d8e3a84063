import { createSignal, type Element } from "solid-js";
import type { About, BotLevel } from "../../../shared/game.ts";
import { nextLevel } from "../../../shared/ladder.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { navigate } from "../../ui/navigation.ts";
import { NameForm } from "../shell/name-form.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import * as m from "./play-bots.messages.ts";
import { useClient } from "../../client/index.ts";

interface PlayBotsProps {
  readonly game: About;
  /** By default, the player's next rung. */
  readonly level?: BotLevel;
  /** A table whose size and rules to keep. */
  readonly like?: Scene;
  readonly primary?: boolean;
}

/** Starts a game against bots, asking first for a name if there is none. */
export function PlayBots(props: PlayBotsProps): Element {
  const client = useClient();
  const [askingName, setAskingName] = createSignal(false);
  const [busy, setBusy] = createSignal(false);
  const level = (): BotLevel => props.level ?? nextLevel(props.game, client.home()?.beaten);

  async function playBots(): Promise<Result<unknown>> {
    setBusy(true);
    const { id, usualSeats } = props.game;
    const result = await client.api.postGame({
      game: id,
      seats: props.like?.seats.length ?? usualSeats,
      ...(props.like && { options: props.like.options }),
      bots: level(),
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
        class={["button", { primary: props.primary === true }]}
        aria-disabled={busy() ? "true" : undefined}
        onClick={onPlayBots}
      >
        {m.playBots({ level: level() })}
      </button>
      <Sheet open={askingName()} title={m.askName()} onClose={() => setAskingName(false)}>
        <NameForm action={m.startPlaying()} autofocus onSubmit={playBots}>
          <p class="hint">{m.nameIsAll()}</p>
        </NameForm>
      </Sheet>
    </>
  );
}
