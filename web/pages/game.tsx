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
import { loadFinished, loadGame, loadParts } from "../games/index.ts";
import { isPassing, useClient, useTable } from "../client/index.ts";
import { keepEvidence } from "../features/proof/evidence.ts";
import { closeNotifications } from "../features/push/notifications.ts";
import type { Visit } from "../features/visit/visit.ts";
import { Failed, NotFound, Waiting } from "../features/shell/fallbacks.tsx";
import * as m from "./game.messages.ts";
import type { GameParts, GameUi } from "../games/game-ui.ts";

const GameScreen = lazy(() => import("../features/table/game-screen.tsx"));
const Lobby = lazy(() => import("../features/lobby/lobby.tsx"));

/** The page at `/g/:id`: an invitation until the game starts, and the table from then on. */
export function GamePage(props: { readonly id: string }): Element {
  // Each address gets a page of its own, so the id never changes.
  const connection = useTable(untrack(() => props.id));

  /** A lobby needs no board. A game's screen comes beside its board, in the same round trip. */
  async function load(id: string, begun: boolean): Promise<GameParts | GameUi | null> {
    const over = untrack(connection.news)?.scene.status === "over";
    const [loaded] = await Promise.all([
      !begun ? loadParts(id) : over ? loadFinished(id) : loadGame(id),
      (begun ? GameScreen : Lobby).preload(),
    ]);
    if (loaded) connection.forgetBy(loaded.rulebook);
    return loaded;
  }
  const game = createMemo(() => connection.news()?.scene.game);
  const begun = createMemo(() => connection.news()?.scene.status !== "open");
  const ui = createMemo(() => {
    const id = game();
    return id === undefined ? undefined : load(id, begun());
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
              <SeenGame ui={loaded} scene={news().scene} log={news().log} connection={connection} />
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
function SeenGame(props: Visit & { readonly ui: GameParts | GameUi }): Element {
  const { visible } = useClient();
  const { connection, scene } = untrack(() => ({
    connection: props.connection,
    scene: props.scene,
  }));
  const seen = createMemo(() =>
    visible() && connection.lastSeenAt() === null && props.scene.you !== null
      ? props.scene.rev
      : null,
  );
  createEffect(seen, (rev) => {
    if (rev === null) return;
    connection.acknowledge(rev);
    void closeNotifications(scene.id);
  });
  keepEvidence(props);

  return (
    <Show
      when={"Board" in props.ui && props.scene.view && { ui: props.ui, view: props.scene.view }}
      fallback={
        <Lobby ui={props.ui} scene={props.scene} log={props.log} connection={props.connection} />
      }
    >
      {(begun) => (
        <GameScreen
          ui={begun().ui}
          scene={props.scene}
          log={props.log}
          connection={props.connection}
          view={begun().view}
        />
      )}
    </Show>
  );
}
