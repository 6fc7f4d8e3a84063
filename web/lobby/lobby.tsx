import "./lobby.css";
import { createSignal, type Element, Show } from "solid-js";
import { type BotLevel, type Seat, USUAL_LEVEL } from "../../shared/game.ts";
import { postAction } from "../net/api.ts";
import { PushOffer } from "../push/push-offer.tsx";
import { rulesAddress, type Sitting, teamNames, voiceOf } from "../table/sitting.ts";
import { Choice } from "../ui/choice.tsx";
import { NameForm } from "../ui/name-form.tsx";
import { Page } from "../ui/page.tsx";
import { RulesInForce } from "../ui/rules-in-force.tsx";
import { attempt } from "./attempt.ts";
import { HostTools } from "./host-tools.tsx";
import { Invitation } from "./invitation.tsx";
import { freeSeats, Seats } from "./seats.tsx";

/** A table that has not started: an invitation to a visitor, a waiting room to those seated. */
export default function Lobby(props: Sitting): Element {
  const [level, setLevel] = createSignal<BotLevel>(USUAL_LEVEL);
  const free = (): number => freeSeats(props.scene).length;
  const seated = (): boolean => props.scene.you !== null;
  const hosting = (): boolean => seated() && props.scene.you === props.scene.host;
  const host = (): string =>
    props.scene.host === null ? "A friend" : voiceOf(props.scene).names[props.scene.host];

  function progress(): string {
    if (props.connection.link() === "lost") return "No connection. Trying again…";
    if (free() === 0)
      return `Every seat is taken. ${hosting() ? "Start when you like." : `${host()} will start the game.`}`;
    const seats = free() === 1 ? "One seat is free." : `${free()} seats are free.`;
    return props.scene.autoStart
      ? `${seats} The game starts when the table is full.`
      : `${seats} ${hosting() ? "You start" : `${host()} starts`} the game once the table is full.`;
  }

  return (
    <Page
      title={props.ui.rulebook.title}
      banner={
        <>
          <h1>
            <Show when={!seated() && free() > 0} fallback={props.ui.rulebook.title}>
              <bdi>{host()}</bdi> invites you to {props.ui.rulebook.title}
            </Show>
          </h1>
          <p role="status">{progress()}</p>
        </>
      }
    >
      <div class="page-columns">
        <div class="flow">
          <Show when={free() > 0}>
            <section class="panel flow">
              <Show when={seated()} fallback={<Join {...props} />}>
                <Invitation id={props.scene.id} title={props.ui.rulebook.title} />
              </Show>
            </section>
          </Show>
          <Show when={seated()}>
            <PushOffer />
          </Show>
          <section class="panel flow">
            <h2>At the table</h2>
            <Seats sitting={props} hosting={hosting()} level={level()} />
            <Show when={hosting() && free() === 0}>
              <button
                type="button"
                class="button primary wide"
                onClick={() => attempt(props, "start", {})}
              >
                Start the game
              </button>
            </Show>
          </section>
          <Show when={hosting()}>
            <HostTools sitting={props} level={level()} onLevel={setLevel} />
          </Show>
        </div>
        <section class="panel flow">
          <div class="game-picture">
            <props.ui.Picture />
          </div>
          <h2>This table's rules</h2>
          <RulesInForce rulebook={props.ui.rulebook} options={props.scene.options} />
          <a class="button" href={rulesAddress(props.scene)}>
            How to play
          </a>
        </section>
      </div>
    </Page>
  );
}

function Join(props: Sitting): Element {
  const [wanted, setWanted] = createSignal<number | null>(null);
  const seatOn = (team: number): Seat | undefined =>
    freeSeats(props.scene).find((seat) => seat % props.ui.rulebook.teams.length === team);
  const openTeams = (): { value: number; label: string }[] =>
    teamNames(props.ui.rulebook)
      .map((label, value) => ({ value, label }))
      .filter(({ value }) => seatOn(value) !== undefined);
  const team = (): number =>
    openTeams().find(({ value }) => value === wanted())?.value ??
    freeSeats(props.scene)[0] % props.ui.rulebook.teams.length;

  return (
    <NameForm
      action="Join the game"
      onSubmit={() =>
        props.connection.follow(
          postAction(props.scene.id, "join", {
            seat: wanted() === null ? undefined : seatOn(team()),
          }),
        )
      }
    >
      <p>{props.ui.rulebook.blurb}</p>
      <Show when={openTeams().length > 1}>
        <Choice label="Your team" choices={openTeams()} value={team()} onChange={setWanted} />
      </Show>
    </NameForm>
  );
}
