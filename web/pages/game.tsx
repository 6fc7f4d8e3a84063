import {
  createEffect,
  createMemo,
  type Element,
  lazy,
  Match,
  Show,
  Switch,
  untrack,
} from "solid-js";
import { loadGame } from "../games/index.ts";
import { postAction } from "../net/api.ts";
import { isPassing } from "../net/http.ts";
import { era } from "../net/owner.ts";
import { connectToTable } from "../net/table-connection.ts";
import { visible } from "../net/wake.ts";
import { entropyFor, owesEntropy } from "../features/proof/entropy.ts";
import { bearWitness } from "../features/proof/testimony.ts";
import { closeNotifications } from "../features/push/notifications.ts";
import { type Visit } from "../features/visit/visit.ts";
import { Failed, NotFound, Waiting } from "../features/shell/fallbacks.tsx";
import * as m from "./game.messages.ts";

const GameScreen = lazy(() => import("../features/table/game-screen.tsx"));
const Lobby = lazy(() => import("../features/lobby/lobby.tsx"));

/** The page at `/g/:id`: an invitation until the game starts, and the table from then on. */
export function GamePage(props: { readonly id: string }): Element {
  return (
    <Show when={era()} keyed>
      {(_era) => <Connected id={props.id} />}
    </Show>
  );
}

/** The game as one identity sees it. Nothing in here survives signing in or out. */
function Connected(props: { readonly id: string }): Element {
  // Each address gets a page of its own, so the id never changes.
  const connection = connectToTable(untrack(() => props.id));
  // Fetched beside the table, so that a notification's tap waits for no further round trip.
  void GameScreen.preload().catch(() => undefined);
  const game = createMemo(() => connection.news()?.scene.game);
  const ui = createMemo(() => {
    const id = game();
    return id === undefined ? undefined : loadGame(id);
  });

  return (
    <Switch fallback={<Waiting />}>
      <Match when={connection.gone()}>
        <NotFound message={m.cancelled()} />
      </Match>
      <Match when={ui() === null}>
        <Failed message={m.needsNewerApp()} onRetry={() => location.reload()} />
      </Match>
      <Match when={ui()} keyed>
        {(loaded) => (
          <Show when={connection.news()}>
            {(news) => (
              <Attended ui={loaded} scene={news().scene} log={news().log} connection={connection} />
            )}
          </Show>
        )}
      </Match>
      <Match when={connection.failure()}>
        {(failure) => (
          <Show when={isPassing(failure())} fallback={<NotFound message={failure().message} />}>
            <Failed message={failure().message} onRetry={connection.refetch} />
          </Show>
        )}
      </Match>
    </Switch>
  );
}

/** Shows the game, and keeps notifications in step with what the player has really seen. */
function Attended(props: Visit): Element {
  const fresh = (): boolean => props.connection.lastSeenAt() === null;
  const seen = createMemo(() =>
    visible() && fresh() && props.scene.you !== null ? props.scene.rev : null,
  );
  createEffect(
    () => (fresh() ? { scene: props.scene, log: props.log } : null),
    (news) => void (news && bearWitness(news.scene, news.log)),
  );
  createEffect(
    () => (fresh() && owesEntropy(props.scene) ? props.scene.id : null),
    (id) => void (id && postAction(id, "entropy", { entropy: entropyFor(id) })),
  );
  createEffect(
    () => ({ table: props.connection, rulebook: props.ui.rulebook }),
    ({ table, rulebook }) => table.forgetBy(rulebook),
  );
  createEffect(
    () => ({ rev: seen(), live: props.connection.link() === "live", table: props.connection }),
    ({ rev, live, table }) => {
      if (rev !== null && live) table.acknowledge(rev);
    },
  );
  createEffect(
    () => (seen() === null ? null : props.scene.id),
    (id) => {
      if (id) void closeNotifications(id);
    },
  );

  return (
    <Show
      when={props.scene.status !== "open" && props.scene.view}
      fallback={
        <Lobby ui={props.ui} scene={props.scene} log={props.log} connection={props.connection} />
      }
    >
      {(view) => (
        <GameScreen
          ui={props.ui}
          scene={props.scene}
          log={props.log}
          connection={props.connection}
          view={view()}
        />
      )}
    </Show>
  );
}
