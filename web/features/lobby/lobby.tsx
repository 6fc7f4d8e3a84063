import "./lobby.css";
import { createSignal, type Element, Show } from "solid-js";
import { LIMITS } from "../../../shared/limits.ts";
import { type BotLevel, USUAL_LEVEL } from "../../../shared/game.ts";
import { learnAddress } from "../../games/lesson-offer.ts";
import { PushOffer } from "../push/push-offer.tsx";
import { rulesAddress, type Visit } from "../visit/visit.ts";
import { Talk } from "../talk/talk.tsx";
import { Page } from "../shell/page.tsx";
import { RulesInForce } from "../../ui/rules-in-force.tsx";
import { AlreadySeated } from "./already-seated.tsx";
import { entropyFor } from "../proof/entropy.ts";
import { attempt } from "../visit/attempt.ts";
import { HostTools } from "./host-tools.tsx";
import { Invitation } from "./invitation.tsx";
import { Join } from "./join.tsx";
import { Exits } from "./leaving.tsx";
import { OwnBrowser } from "../shell/own-browser.tsx";
import {
  freeSeats,
  hostName,
  isFull,
  isHosting,
  isInvited,
  isSeated,
  progress,
} from "../visit/seating.ts";
import { Seats } from "./seats.tsx";

/** A table that has not started: an invitation to a visitor, a waiting room to those seated. */
export default function Lobby(props: Visit): Element {
  const [level, setLevel] = createSignal<BotLevel>(USUAL_LEVEL);
  const free = (): number => freeSeats(props.scene).length;
  const seated = (): boolean => isSeated(props.scene);
  const hosting = (): boolean => isHosting(props.scene);
  const invited = (): boolean => isInvited(props.scene);

  return (
    <Page
      title={props.ui.rulebook.title}
      banner={
        <>
          <h1>
            <Show when={invited() || (!seated() && free() > 0)} fallback={props.ui.rulebook.title}>
              <bdi>{hostName(props.scene)}</bdi> invites you to {invited() ? "a rematch of " : ""}
              {props.ui.rulebook.title}
            </Show>
          </h1>
          <p role="status">
            {props.connection.link() === "lost"
              ? "No connection. Trying again…"
              : progress(props.scene)}
          </p>
        </>
      }
    >
      <div class="page-columns">
        <div class="flow">
          <Show when={props.scene.you === null && free() > 0}>
            <OwnBrowser />
          </Show>
          <Show when={invited()}>
            <section class="panel flow" aria-label="Rematch">
              <p>Your seat is kept for you, with the same rules and pace as last time.</p>
              <div class="button-row">
                <button
                  type="button"
                  class="button primary"
                  onClick={() => attempt(props, "join", { entropy: entropyFor(props.scene.id) })}
                >
                  Accept the rematch
                </button>
                <Exits scene={props.scene} />
              </div>
            </section>
          </Show>
          <Show when={free() > 0 && !invited()}>
            <section class="panel flow">
              <Show when={seated()} fallback={<Join {...props} />}>
                <Invitation id={props.scene.id} title={props.ui.rulebook.title} />
              </Show>
            </section>
          </Show>
          <Show when={props.scene.you === null}>
            <AlreadySeated table={props.scene.id} />
          </Show>
          <Show when={seated()}>
            <PushOffer />
          </Show>
          <section class="panel flow">
            <h2>At the table</h2>
            <Seats visit={props} hosting={hosting()} level={level()} />
            <Show when={hosting() && isFull(props.scene)}>
              <button
                type="button"
                class="button primary wide"
                onClick={() => attempt(props, "start", {})}
              >
                Start the game
              </button>
            </Show>
          </section>
          <Show when={seated()}>
            <Talk visit={props} />
          </Show>
          <Show when={hosting()}>
            <HostTools visit={props} level={level()} onLevel={setLevel} />
          </Show>
          <Show when={seated()}>
            <div class="button-row">
              <Exits scene={props.scene} />
            </div>
            <p class="hint">
              If nobody joins or leaves for {LIMITS.lobbyDays} days and the game has not started, it
              closes by itself.
            </p>
          </Show>
        </div>
        <section class="panel flow">
          <div class="game-picture">
            <props.ui.Picture />
          </div>
          <h2>This table's rules</h2>
          <RulesInForce
            rulebook={props.ui.rulebook}
            options={props.scene.options}
            secondsPerMove={props.scene.secondsPerMove}
          />
          <div class="button-row">
            <Show when={seated() || invited() || free() === 0}>
              <a class="button" href={learnAddress(props.scene.game, props.scene.id)}>
                Learn in two minutes
              </a>
            </Show>
            <a class="button" href={rulesAddress(props.scene)}>
              How to play
            </a>
          </div>
        </section>
      </div>
    </Page>
  );
}
