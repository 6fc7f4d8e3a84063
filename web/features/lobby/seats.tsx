import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import { type BotLevel, type Seat, teamOf } from "../../../shared/game.ts";
import { personAt } from "../../../shared/scene.ts";
import { type Visit, teamNames, voiceOf } from "../visit/visit.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { seatColour, SeatMark } from "../../ui/seat-mark.tsx";
import { takeAction } from "../visit/take-action.ts";
import { freeSeats, invitedSeats, isInvited } from "../visit/seating.ts";
import * as m from "./messages.ts";

interface SeatsProps {
  readonly visit: Visit;
  readonly hosting: boolean;
  /** For the bots that the host adds. */
  readonly level: BotLevel;
}

interface RowProps extends SeatsProps {
  readonly seat: Seat;
  readonly team: number | undefined;
  /** The seat whose player the host is moving. */
  readonly picked: Seat | null;
  onPick(seat: Seat | null): void;
}

interface SeatAction {
  readonly words: string;
  /** The words in full, for someone who cannot see the row. */
  readonly label?: string;
  take(): unknown;
}

/** Who sits where, team by team. */
export function Seats(props: SeatsProps): Element {
  const seating = createMemo(() => JSON.stringify(props.visit.scene.seats));
  // Once the seating changes, the picked seat may hold someone else.
  const [picked, setPicked] = createSignal<Seat | null>(() => (seating(), null));
  const seatsOf = (team?: number): Element => (
    <ul class="lobby-seats bare-list">
      <For
        each={[...props.visit.scene.seats.keys()].filter(
          (seat) => teamOf(props.visit.ui.rulebook, seat) === team,
        )}
      >
        {(seat) => (
          <SeatRow
            visit={props.visit}
            hosting={props.hosting}
            level={props.level}
            seat={seat}
            team={team}
            picked={picked()}
            onPick={setPicked}
          />
        )}
      </For>
    </ul>
  );
  return (
    <For each={teamNames(props.visit.ui.rulebook)} keyed={false} fallback={seatsOf()}>
      {(name, team) => (
        <section class="flow" aria-label={name()}>
          <TeamHeading visit={props.visit} team={team} name={name()} />
          {seatsOf(team)}
        </section>
      )}
    </For>
  );
}

function TeamHeading(props: {
  readonly visit: Visit;
  readonly team: number;
  readonly name: string;
}): Element {
  const onTeam = (seat: Seat): boolean => teamOf(props.visit.ui.rulebook, seat) === props.team;
  function switching(): { from: Seat; to: Seat } | null {
    const from = props.visit.scene.you;
    const to = freeSeats(props.visit.scene).find(onTeam);
    return from === null || to === undefined || onTeam(from) ? null : { from, to };
  }
  return (
    <div class="lobby-team">
      <h3>{props.name}</h3>
      <Show when={!isInvited(props.visit.scene) && switching()}>
        {(move) => (
          <button
            type="button"
            class="button quiet"
            onClick={() => takeAction(props.visit, "swap", move())}
          >
            {m.switchTeam()}
          </button>
        )}
      </Show>
    </div>
  );
}

function SeatRow(props: RowProps): Element {
  const free = (): boolean => freeSeats(props.visit.scene).includes(props.seat);
  const name = (): string => voiceOf(props.visit.scene).names[props.seat];

  function role(): string {
    const { you, host, seats } = props.visit.scene;
    if (props.seat === you) return m.you();
    if (invitedSeats(props.visit.scene).includes(props.seat)) return m.invited();
    if (props.seat === host) return m.host();
    const info = seats.at(props.seat);
    return info?.kind === "bot" ? m.bot({ level: info.level }) : "";
  }

  function action(): SeatAction {
    const { visit, seat, picked, level } = props;
    if (picked === seat) return { words: m.cancelMove(), take: () => props.onPick(null) };
    if (picked !== null) {
      const take = (): unknown =>
        takeAction(visit, "swap", { from: picked, to: seat }).then(() => props.onPick(null));
      return free()
        ? { words: m.moveHere(), take }
        : { words: m.swap(), label: m.swapWith({ name: name() }), take };
    }
    if (free())
      return { words: m.addBot(), take: () => takeAction(visit, "bots", { seat, level }) };
    return { words: m.move(), label: m.moveName({ name: name() }), take: () => props.onPick(seat) };
  }

  return (
    <li class={{ free: free(), picked: props.picked === props.seat }}>
      <span class="lobby-portrait" style={{ "--colour": seatColour(props.seat, props.team) }}>
        <Show when={!free()}>
          <Avatar seat={props.visit.scene.seats.at(props.seat) ?? {}} />
        </Show>
        <SeatMark seat={props.seat} team={props.team} />
      </span>
      <p>
        <bdi>{name()}</bdi> <span class="hint">{role()}</span>
      </p>
      <Show when={props.hosting}>
        <button
          type="button"
          class="button quiet"
          aria-label={action().label}
          onClick={() => action().take()}
        >
          {action().words}
        </button>
        <Show when={!free() && props.seat !== props.visit.scene.you && props.picked === null}>
          <Removal visit={props.visit} seat={props.seat} />
        </Show>
      </Show>
    </li>
  );
}

/** The host's button for freeing a seat. */
function Removal(props: { readonly visit: Visit; readonly seat: Seat }): Element {
  const name = createMemo(() => voiceOf(props.visit.scene).names[props.seat]);
  // The question lapses if someone else takes the seat meanwhile.
  const [asking, setAsking] = createSignal<boolean>(() => (name(), false));
  const [keepOut, setKeepOut] = createSignal<boolean>(() => (name(), false));
  return (
    <>
      <IconButton
        name="close"
        label={m.removeName({ name: name() })}
        onClick={() => setAsking(true)}
      />
      <ConfirmSheet
        open={asking()}
        title={m.removeQuestion({ name: name() })}
        action={m.remove()}
        onConfirm={() =>
          props.visit.connection.act("remove", { seat: props.seat, keepOut: keepOut() })
        }
        onClose={() => setAsking(false)}
      >
        {keepOut() ? m.keepOutConsequence() : m.removeConsequence()}
        <Show when={personAt(props.visit.scene, props.seat)}>
          <label class="check-row">
            <input
              type="checkbox"
              checked={keepOut()}
              onChange={(event) => setKeepOut(event.currentTarget.checked)}
            />
            {m.keepOut()}
          </label>
        </Show>
      </ConfirmSheet>
    </>
  );
}
