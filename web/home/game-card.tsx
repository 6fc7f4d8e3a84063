import { createSignal, type Element } from "solid-js";
import { USUAL_LEVEL } from "../../shared/game.ts";
import type { Result } from "../../shared/refusal.ts";
import type { GameUi } from "../games/game-ui.ts";
import { navigate } from "../navigation.ts";
import { postGame } from "../net/api.ts";
import { player } from "../net/session.ts";
import { NameForm } from "../ui/name-form.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { toast } from "../ui/toast.tsx";

/** A game on the shelf: its picture, its sentence, and the two ways to start. */
export function GameCard(props: { readonly ui: GameUi }): Element {
  const [askingName, setAskingName] = createSignal(false);
  const [busy, setBusy] = createSignal(false);

  async function playBots(): Promise<Result<unknown>> {
    setBusy(true);
    const { id, usualSeats } = props.ui.rulebook;
    const result = await postGame({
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
    <article class="home-card" aria-label={props.ui.rulebook.title}>
      <div class="game-picture">
        <props.ui.Picture />
      </div>
      <div class="home-card-body">
        <h3>{props.ui.rulebook.title}</h3>
        <p>{props.ui.rulebook.blurb}</p>
        <p class="hint">
          {playerCounts(props.ui.rulebook.seatCounts)} players ·{" "}
          <a href={`/rules/${props.ui.rulebook.id}`}>How to play</a>
        </p>
        <div class="button-row">
          <a class="button primary" href={`/new/${props.ui.rulebook.id}`}>
            Play with friends
          </a>
          <button
            type="button"
            class="button"
            aria-disabled={busy() ? "true" : undefined}
            onClick={onPlayBots}
          >
            Play the bots now
          </button>
        </div>
      </div>
      <Sheet
        open={askingName()}
        title="What shall we call you?"
        onClose={() => setAskingName(false)}
      >
        <NameForm action="Start playing" autofocus onSubmit={playBots}>
          <p class="hint">A name is all you need. There is no password and no email.</p>
        </NameForm>
      </Sheet>
    </article>
  );
}

/** "2 to 5", or "4, 6 or 8". */
function playerCounts(counts: readonly number[]): string {
  const unbroken = counts.length > 2 && counts.every((count, index) => count === counts[0] + index);
  if (unbroken) return `${counts[0]} to ${counts.at(-1)}`;
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(counts.map(String));
}
