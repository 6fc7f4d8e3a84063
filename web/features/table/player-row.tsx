import { createSignal, type Element, Show } from "solid-js";
import { type Seat, teamOf } from "../../../shared/game.ts";
import { verdictFor } from "../../../shared/outcome.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { capitalised } from "../../../shared/voice.ts";
import { postAction } from "../../net/api.ts";
import type { Conversation } from "../talk/conversation.ts";
import { SeatMark } from "../../ui/seat-mark.tsx";
import { when } from "../../ui/when.ts";
import { createNow } from "./now.ts";
import { mayNudge, nudge } from "./nudge.ts";
import { SeatOffer } from "./seat-offer.tsx";
import {
  isPlaying,
  type Person,
  personAt,
  type Visit,
  teamNames,
  voiceOf,
} from "../visit/visit.ts";

export interface PlayerRowProps {
  readonly visit: Visit;
  readonly talk: Conversation;
  readonly seat: Seat;
}

const VERDICTS = { won: "Won", lost: "Lost", drawn: "Drew" };
const DEPARTURES = { resigned: "Resigned", "stand-in": "A bot stood in" };

/** How a seat stands, in short phrases. */
function standing({ scene, ui }: Visit, seat: Seat, now: number): string[] {
  const info = scene.seats[seat];
  const bot = info.kind === "bot" ? [`${capitalised(info.level)} bot`] : [];
  if (scene.outcome) {
    const { left } = scene.outcome[seat];
    const verdict = VERDICTS[verdictFor(scene.outcome, ui.rulebook, seat)];
    return [...bot, verdict, ...(left ? [DEPARTURES[left]] : [])];
  }
  if (info.kind !== "person") return bot;
  if (info.presence === "resigned") return ["Resigned"];
  if (scene.status !== "playing") return [];
  if (info.presence === "absent")
    return ["Away: a bot stands in", ...(info.offered ? ["On offer"] : [])];
  const turn = scene.waitingOn.indexOf(seat);
  const deadline = scene.deadlines[turn];
  const holiday = info.holidayUntil ?? 0;
  return [
    turn >= 0 && (deadline ? `To move by ${when(deadline, now)}` : "To move"),
    holiday > now && `On holiday until ${when(holiday, now)}`,
    info.nudged && "Nudged",
    !info.reachable && "No notifications",
  ].filter((phrase) => phrase !== false);
}

export function PlayerRow(props: PlayerRowProps): Element {
  const [word, setWord] = createSignal("");
  const scene = (): Scene => props.visit.scene;
  const person = (): Person | undefined => personAt(scene(), props.seat);
  const name = (): string => voiceOf(scene()).names[props.seat];
  const team = (): number | undefined => teamOf(props.visit.ui.rulebook, props.seat);
  const isOther = (): boolean =>
    person() !== undefined && scene().you !== null && scene().you !== props.seat;
  const muted = (): boolean => props.talk.view()?.muted.includes(props.seat) ?? false;
  const replaceableAt = (): number => person()?.replaceableAt ?? Infinity;
  const now = createNow((time) =>
    time < replaceableAt() && replaceableAt() < Infinity ? replaceableAt() : null,
  );
  const report = (result: Result<unknown>): string => setWord(result.ok ? "" : result.message);

  function facts(): string {
    const side = teamNames(props.visit.ui.rulebook).filter((_, index) => index === team());
    return [...side, ...standing(props.visit, props.seat, now())].join(" · ");
  }

  async function seatStandIn(): Promise<void> {
    report(
      await props.visit.connection.follow(postAction(scene().id, "stand-in", { seat: props.seat })),
    );
  }

  return (
    <li>
      <SeatMark seat={props.seat} team={team()} />
      <div class="player-words">
        <strong>
          <bdi>{name()}</bdi>
          {props.seat === scene().you ? " (you)" : ""}
        </strong>
        <p class="hint">{facts()}</p>
      </div>
      <Show when={isOther()}>
        <div class="player-actions">
          <Show when={isPlaying(scene()) && now() >= replaceableAt()}>
            <button type="button" class="button" onClick={seatStandIn}>
              Seat a stand-in
            </button>
          </Show>
          <Show when={mayNudge(scene(), props.seat)}>
            <button
              type="button"
              class="button"
              aria-label={`Nudge ${name()}`}
              onClick={async () => setWord(await nudge(props.visit, props.seat))}
            >
              Nudge
            </button>
          </Show>
          <button
            type="button"
            class="button quiet"
            aria-label={`${muted() ? "Unmute" : "Mute"} ${name()}`}
            onClick={async () =>
              report(await props.talk.send("mute", { seat: props.seat, muted: !muted() }))
            }
          >
            {muted() ? "Unmute" : "Mute"}
          </button>
        </div>
      </Show>
      <Show
        when={scene().you === scene().host && isPlaying(scene()) && person()?.presence === "absent"}
      >
        <SeatOffer visit={props.visit} seat={props.seat} />
      </Show>
      <p class="player-word" aria-live="polite">
        {word()}
      </p>
    </li>
  );
}
