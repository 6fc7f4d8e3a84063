import "./lobby.css";
import { createSignal, type Element, lazy, Show } from "solid-js";
import { LOBBY_DAYS } from "../../../shared/time.ts";
import { type BotLevel, USUAL_LEVEL } from "../../../shared/game.ts";
import { learnAddress } from "../../games/lesson-offer.ts";
import { PushOffer } from "../push/push-offer.tsx";
import { rulesAddress, type Visit } from "../visit/visit.ts";
import { Page } from "../shell/page.tsx";
import { Deferred } from "../../ui/deferred.tsx";
import { takeAction } from "../visit/take-action.ts";
import { HostTools } from "./host-tools.tsx";
import { Invitation } from "./invitation.tsx";
import { AlreadySeated, Join } from "./join.tsx";
import { Exits } from "./leaving.tsx";
import { OwnBrowser } from "../shell/own-browser.tsx";
import { freeSeats, isFull, isHosting, isInvited, isSeated } from "../visit/seating.ts";
import { heading, mayJoin, progress } from "./status.ts";
import { Seats } from "./seats.tsx";
import { TableTerms } from "./table-terms.tsx";
import * as m from "./messages.ts";

const Invited = lazy(() => import("./invited.tsx"));
const Chat = lazy(() => import("../talk/chat.tsx"));
const Door = lazy(() => import("./door.tsx"));
const ReadyCheck = lazy(() => import("./ready-check.tsx"));
const SeatRequest = lazy(() => import("../seat-request/seat-request.tsx"));

/** A table that has not started: an invitation to a visitor, a waiting room to those seated. */
export default function Lobby(props: Visit): Element {
  const [level, setLevel] = createSignal<BotLevel>(USUAL_LEVEL);
  const free = (): number => freeSeats(props.scene).length;
  const seated = (): boolean => isSeated(props.scene);
  const hosting = (): boolean => isHosting(props.scene);
  const invited = (): boolean => isInvited(props.scene);
  const shutOut = (): boolean => props.scene.you === null && !mayJoin(props.scene);

  return (
    <Page
      title={props.ui.rulebook.title}
      banner={
        <>
          <h1>{heading(props.scene, props.ui.rulebook.title)}</h1>
          <p role="status">
            {props.connection.link() === "lost" ? m.noConnection() : progress(props.scene)}
          </p>
        </>
      }
    >
      <div class="page-columns">
        <div class="flow">
          <Show when={seated() && props.scene.ready}>
            {(check) => (
              <Deferred>
                <ReadyCheck visit={props} check={check()} />
              </Deferred>
            )}
          </Show>
          <Show when={shutOut()}>
            <section class="panel">
              <Deferred>
                <SeatRequest visit={props} />
              </Deferred>
            </section>
          </Show>
          <Show when={mayJoin(props.scene)}>
            <OwnBrowser />
          </Show>
          <Show when={invited()}>
            <Deferred>
              <Invited visit={props} />
            </Deferred>
          </Show>
          <Show when={free() > 0 && !invited() && !shutOut()}>
            <section class="panel flow">
              <Show
                when={seated()}
                fallback={
                  <Join
                    ui={props.ui}
                    scene={props.scene}
                    log={props.log}
                    connection={props.connection}
                  />
                }
              >
                <Invitation visit={props} />
              </Show>
            </section>
          </Show>
          <Show when={props.scene.you === null && !props.scene.removed}>
            <AlreadySeated table={props.scene.id} />
          </Show>
          <Show when={seated()}>
            <PushOffer />
          </Show>
          <section class="panel flow">
            <h2>{m.atTheTable()}</h2>
            <Seats visit={props} hosting={hosting()} level={level()} />
            <Show when={hosting() && isFull(props.scene) && !props.scene.ready}>
              <button
                type="button"
                class="button primary wide"
                onClick={() => takeAction(props, "start", {})}
              >
                {m.start()}
              </button>
            </Show>
          </section>
          <Show when={seated()}>
            <section class="panel flow talk">
              <h2>{m.tableTalk()}</h2>
              <Deferred>
                <Chat visit={props} />
              </Deferred>
            </section>
          </Show>
          <Show when={hosting() && (props.scene.keepingOut ?? props.scene.seatRequests)}>
            <Deferred>
              <Door visit={props} />
            </Deferred>
          </Show>
          <Show when={hosting()}>
            <HostTools visit={props} level={level()} onLevel={setLevel} />
          </Show>
          <Show when={seated()}>
            <div class="button-row">
              <Exits scene={props.scene} />
            </div>
            <Show when={!props.scene.organised}>
              <p class="hint">{m.lapses({ days: LOBBY_DAYS })}</p>
            </Show>
          </Show>
        </div>
        <section class="panel flow">
          <div class="game-picture">
            <props.ui.Picture />
          </div>
          <h2>{m.tableRules()}</h2>
          <TableTerms visit={props} />
          <div class="button-row">
            <Show when={props.ui.lesson && (seated() || invited() || free() === 0)}>
              <a class="button" href={learnAddress(props.scene.game, props.scene.id)}>
                {m.learn()}
              </a>
            </Show>
            <a class="button" href={rulesAddress(props.scene)}>
              {m.howToPlay()}
            </a>
          </div>
        </section>
      </div>
    </Page>
  );
}
