import { createSignal, type Element, Show } from "solid-js";
import { type Seat, teamOf } from "../../../../shared/game.ts";
import { verdictFor } from "../../../../shared/outcome.ts";
import type { Scene } from "../../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../../shared/refusal.ts";
import { type Person, personAt } from "../../../../shared/scene.ts";
import { SECOND, spanInWords } from "../../../../shared/time.ts";
import { type Talk, useClient } from "../../../client/index.ts";
import { blockSeat } from "../../../client/people.ts";
import { SeatMark } from "../../../ui/seat-mark.tsx";
import { when } from "../../../ui/when.ts";
import { BlockButton } from "../../people/block-button.tsx";
import { createNow } from "../status/clock.tsx";
import { mayNudge, nudge } from "../nudge.ts";
import { isPlaying, type Visit, teamNames, voiceOf } from "../../visit/visit.ts";
import { ShareLink } from "../../../ui/sharing/share-link.tsx";
import { seatLink } from "../seat-link.ts";
import * as m from "./players.messages.ts";

interface PlayerRowProps {
  readonly visit: Visit;
  readonly talk: Talk;
  readonly seat: Seat;
}

const BOTS = { easy: m.easyBot, medium: m.mediumBot, strong: m.strongBot, master: m.masterBot };
const VERDICTS = { won: m.won, lost: m.lost, drawn: m.drew };
const DEPARTURES = { resigned: m.resigned, "stand-in": m.botStoodIn };

/** How a seat stands, in short phrases. */
function standing({ scene, ui }: Visit, seat: Seat, now: number): string[] {
  const info = scene.seats[seat];
  const bot = info.kind === "bot" ? [BOTS[info.level]()] : [];
  if (scene.outcome) {
    const { left } = scene.outcome[seat];
    const verdict = verdictFor(scene.outcome, ui.rulebook, seat);
    return [
      ...bot,
      ...(verdict ? [VERDICTS[verdict]()] : []),
      ...(left ? [DEPARTURES[left]()] : []),
    ];
  }
  if (info.kind !== "person") return bot;
  if (info.presence === "resigned") return [m.resigned()];
  if (scene.status !== "playing") return [];
  if (info.presence === "absent") return [m.away(), ...(info.offered ? [m.onOffer()] : [])];
  const turn = scene.waitingOn.indexOf(seat);
  const deadline = scene.deadlines[turn];
  const bank = scene.banks?.[seat] ?? null;
  const holiday = info.holidayUntil ?? 0;
  return [
    turn >= 0 && (deadline ? m.toMoveBy({ time: when(deadline, now) }) : m.toMove()),
    turn < 0 && bank !== null && m.bank({ span: spanInWords(bank * SECOND) }),
    scene.proposal?.waitingOn.includes(seat) === true && m.yetToAnswer(),
    holiday > now && m.onHoliday({ time: when(holiday, now) }),
    info.nudged && m.nudged(),
    !info.reachable && !info.bot && m.unreachable(),
  ].filter((phrase) => phrase !== false);
}

export function PlayerRow(props: PlayerRowProps): Element {
  const { api } = useClient();
  const [word, setWord] = createSignal("");
  const scene = (): Scene => props.visit.scene;
  const person = (): Person | undefined => personAt(scene(), props.seat);
  const name = (): string => voiceOf(scene()).names[props.seat];
  const team = (): number | undefined => teamOf(props.visit.ui.rulebook, props.seat);
  const isOther = (): boolean =>
    person() !== undefined && scene().you !== null && scene().you !== props.seat;
  const isOpponent = (): boolean =>
    team() === undefined || team() !== teamOf(props.visit.ui.rulebook, scene().you ?? props.seat);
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

  async function giveTime(): Promise<void> {
    const { seat } = props;
    const from = scene().deadlines[scene().waitingOn.indexOf(seat)] ?? undefined;
    const result = await props.visit.connection.act("more-time", { seat, from });
    setWord(result.ok ? m.timeGiven({ name: name() }) : result.message);
  }

  async function seatStandIn(): Promise<void> {
    report(await props.visit.connection.act("stand-in", { seat: props.seat }));
  }

  return (
    <li>
      <SeatMark seat={props.seat} team={team()} />
      <div class="player-words">
        <strong>{props.seat === scene().you ? m.you({ name: name() }) : name()}</strong>
        <p class="hint">{facts()}</p>
      </div>
      <Show when={isOther()}>
        <div class="player-actions">
          <Show when={isPlaying(scene()) && now() >= replaceableAt()}>
            <button type="button" class="button" onClick={seatStandIn}>
              {m.seatStandIn()}
            </button>
          </Show>
          <Show when={isPlaying(scene()) && isOpponent() && person()?.extendable}>
            <button
              type="button"
              class="button"
              aria-label={m.giveTime({ name: name() })}
              onClick={giveTime}
            >
              {m.moreTime()}
            </button>
          </Show>
          <Show when={mayNudge(scene(), props.seat)}>
            <button
              type="button"
              class="button"
              aria-label={m.nudgeSeat({ name: name() })}
              onClick={async () => setWord(await nudge(props.visit, props.seat))}
            >
              {m.nudge()}
            </button>
          </Show>
          <Show when={!person()?.bot}>
            <button
              type="button"
              class="button quiet"
              aria-label={(muted() ? m.unmuteSeat : m.muteSeat)({ name: name() })}
              onClick={async () =>
                report(await props.talk.send("mute", { seat: props.seat, muted: !muted() }))
              }
            >
              {muted() ? m.unmute() : m.mute()}
            </button>
            <BlockButton
              onWord={setWord}
              name={name()}
              onBlock={() => blockSeat(api, scene().id, props.seat)}
            />
          </Show>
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

/** The host's way to find a new player for a seat that a bot stands in for. */
function SeatOffer(props: { readonly visit: Visit; readonly seat: Seat }): Element {
  const [word, setWord] = createSignal("");
  const name = (): string => voiceOf(props.visit.scene).names[props.seat];
  const key = (): string | undefined =>
    props.visit.scene.offers.find(({ seat }) => seat === props.seat)?.key;

  async function send(action: "offer" | "withdraw"): Promise<void> {
    const { connection } = props.visit;
    const result = await connection.act(action, { seat: props.seat });
    setWord(result.ok ? "" : result.message);
  }

  return (
    <div class="seat-offer flow">
      <Show
        when={key()}
        fallback={
          <>
            <p class="hint">{m.offerHint({ name: name() })}</p>
            <button type="button" class="button" onClick={() => send("offer")}>
              {m.offer()}
            </button>
          </>
        }
      >
        {(out) => (
          <ShareLink
            link={seatLink(props.visit.scene.id, out())}
            label={m.linkLabel({ name: name() })}
            hint={m.linkHint()}
            message={m.invitation({ game: props.visit.ui.rulebook.title })}
            copied={m.copied()}
            onWord={setWord}
          >
            <button type="button" class="button" onClick={() => send("withdraw")}>
              {m.cancelLink()}
            </button>
          </ShareLink>
        )}
      </Show>
      <p class="player-word" aria-live="polite">
        {word()}
      </p>
    </div>
  );
}
