import "./result.css";
import {
  createEffect,
  createMemo,
  createSignal,
  type Element,
  lazy,
  onSettled,
  Show,
  untrack,
} from "solid-js";
import { levelsOf } from "../../../shared/game.ts";
import { rungAt } from "../../../shared/ladder.ts";
import { verdictFor } from "../../../shared/outcome.ts";
import type { Highlights } from "../../../shared/protocol/highlights.ts";
import type { Scene, Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { type Api, recordAddress, useClient } from "../../client/index.ts";
import { keepRecord } from "../../client/records.ts";
import { Deferred, Optional } from "../../ui/deferred.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { Icon } from "../../ui/icon.tsx";
import { navigate } from "../../ui/navigation.ts";
import { toast } from "../../ui/toast.tsx";
import { DealCheck } from "../proof/deal-check.tsx";
import { entropyFor, saveWitness } from "../proof/evidence.ts";
import { describeEnd } from "../visit/ranking.ts";
import type { Finished, Visit } from "../visit/visit.ts";
import { Banner, Moments, Standings } from "./result/story.tsx";
import * as m from "./result/messages.ts";

const NextStep = lazy(() => import("../ladder/next-step.tsx"));
const RematchForm = lazy(() => import("./rematch-form.tsx"));

/** Whoever watches a game end sees its last move played out first. */
const LAST_MOVE_MS = 3000;

interface GameResultProps extends Finished {
  /** Whether the result has the board's place. Otherwise only its buttons show, under the board. */
  readonly whole: boolean;
  onWhole(whole: boolean): void;
}

/** Who won, what decided it, and what to do next. */
export default function GameResult(props: GameResultProps): Element {
  const client = useClient();
  const { api, awaiting } = client;
  const [busy, setBusy] = createSignal(false);
  const [changing, setChanging] = createSignal(false);
  const [story, setStory] = createSignal<Result<Highlights> | null>(null);
  const highlights = createMemo(() => {
    const found = story();
    return found?.ok ? found.value : { moments: [], figures: [] };
  });
  const next = (): string | undefined => awaiting().find((id) => id !== props.scene.id);
  const rung = createMemo(() => {
    const { seats, you, outcome, club } = props.scene;
    if (you === null || !outcome || club) return null;
    const [level, verdict] = [rungAt(seats, you), verdictFor(outcome, props.ui.rulebook, you)];
    return level && verdict ? { level, won: verdict === "won" } : null;
  });
  const stepsUp = (): boolean =>
    !!rung()?.won && rung()?.level !== levelsOf(props.ui.rulebook).at(-1);
  // A club's next game comes from its queue, and a rematch does not count there.
  const playClass = (): string => (props.scene.club || stepsUp() ? "button" : "button primary");
  let reveal: ReturnType<typeof setTimeout> | undefined;

  const loadStory = (): void => void api.getHighlights(props.scene.id).then(setStory);
  // The server's sentences hold the players' names.
  const cast = createMemo(() =>
    props.scene.seats.map((seat) => seat.kind !== "free" && seat.label).join(),
  );
  createEffect(cast, () => untrack(loadStory));
  onSettled(() => {
    void keepRecord(
      client,
      untrack(() => props.scene.id),
    );
    reveal = setTimeout(() => props.onWhole(true), LAST_MOVE_MS);
    return () => clearTimeout(reveal);
  });

  function turnOver(): void {
    clearTimeout(reveal);
    props.onWhole(!props.whole);
  }

  async function rematch(): Promise<void> {
    setBusy(true);
    const result = await enterRematch(api, props.scene);
    setBusy(false);
    if (result.ok) navigate(`/g/${result.value.id}`);
    else toast(result.message);
  }

  async function share(): Promise<void> {
    const { ui, scene } = props;
    try {
      await (await import("./result/share.ts")).shareResult(ui.rulebook, scene);
    } catch {
      toast(m.noPicture());
    }
  }

  return (
    <section class="game-result" aria-label={props.whole ? m.result() : undefined}>
      <Show when={props.whole}>
        <div class="result-page">
          <Banner of={props} />
          <div class="result-story">
            <Moments of={props} moments={highlights().moments} />
            <Show when={story()?.ok === false}>
              <p class="hint">
                {m.noStory()}{" "}
                <button type="button" class="button quiet" onClick={loadStory}>
                  {m.tryAgain()}
                </button>
              </p>
            </Show>
            <Standings of={props} figures={highlights().figures} />
            <div class="result-more">
              <Show when={props.scene.you !== null && props.scene.rematch === null}>
                <button type="button" class="button quiet" onClick={() => setChanging(true)}>
                  {m.changeRematch()}
                </button>
              </Show>
              <a class="button quiet" href={`/review/${props.scene.id}`}>
                <Icon name="replay" /> {m.review()}
              </a>
              <a
                class="button quiet"
                href={recordAddress(props.scene.id)}
                download={`${props.scene.game}.json`}
              >
                <Icon name="save" /> {m.saveRecord()}
              </a>
              <DealCheck table={props.scene.id} shown={props.scene.proof} />
            </div>
          </div>
        </div>
      </Show>
      <div class="result-actions">
        <Optional>
          <Show when={props.whole && rung()}>
            {(played) => <NextStep game={props.ui.rulebook} scene={props.scene} {...played()} />}
          </Show>
        </Optional>
        <Show when={props.scene.club}>
          {(club) => (
            <a class="button primary" href={`/c/${club().id}`}>
              {m.backToClub()}
            </a>
          )}
        </Show>
        <Show
          when={props.scene.you !== null}
          fallback={
            <a class={playClass()} href={`/new/${props.scene.game}?table=${props.scene.id}`}>
              {m.play()}
            </a>
          }
        >
          <Show
            when={props.scene.rematchStatus !== "begun"}
            fallback={
              <a class={playClass()} href={`/g/${props.scene.rematch}`}>
                {m.goToRematch()}
              </a>
            }
          >
            <button type="button" class={playClass()} disabled={busy()} onClick={rematch}>
              {props.scene.rematchStatus === "open" ? m.joinRematch() : m.rematch()}
            </button>
          </Show>
        </Show>
        <button type="button" class="button" onClick={share}>
          <Icon name="share" /> {m.share()}
        </button>
        <button type="button" class="button quiet" onClick={turnOver}>
          {props.whole ? m.board() : m.result()}
        </button>
        <Show when={props.whole && next()}>
          {(id) => (
            <a class="button accent" href={`/g/${id()}`}>
              {m.nextGame()}
            </a>
          )}
        </Show>
      </div>
      <Sheet open={changing()} title={m.changeRematch()} onClose={() => setChanging(false)}>
        <Deferred>
          <RematchForm ui={props.ui} scene={props.scene} />
        </Deferred>
      </Sheet>
    </section>
  );
}

/**
 * Opens a finished game's rematch, or joins the one that is open. Joining may start it, so this
 * browser's share of the deal goes along, after the seed's hash has been seen. If the terms have
 * changed, an invited player is only taken to the lobby, to see them first.
 */
async function enterRematch(api: Api, { id, rematch, seats }: Scene): Promise<Result<Snapshot>> {
  const lobby = rematch === null ? null : await api.getTable(rematch);
  if (!lobby?.ok) return api.postAction(id, "rematch", { order: [...seats.keys()] });
  const { status, termsRev, you } = lobby.value;
  if (termsRev && you !== null) return lobby;
  // Only the server can give a resigner the seat that a bot keeps for them.
  const unseated = you === null && lobby.value.seats.every(({ kind }) => kind !== "free");
  if (status !== "open" || unseated) return api.postAction(id, "rematch", {});
  saveWitness(lobby.value, []);
  return api.postAction(lobby.value.id, "join", { entropy: entropyFor(lobby.value.id) });
}

export function Ending(props: { readonly visit: Visit }): Element {
  return <span>{describeEnd(props.visit.ui.rulebook, props.visit.scene)}</span>;
}
