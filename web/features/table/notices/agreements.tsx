import { createSignal, type Element, Show } from "solid-js";
import type { Scene } from "../../../../shared/protocol/snapshot.ts";
import { listed } from "../../../../shared/voice.ts";
import { ConfirmSheet } from "../../../ui/confirm-sheet.tsx";
import { IconButton } from "../../../ui/icon.tsx";
import { when } from "../../../ui/when.ts";
import { takeAction } from "../../visit/take-action.ts";
import { isPlaying, type Visit, voiceOf } from "../../visit/visit.ts";
import * as m from "../agreements.messages.ts";

type Proposal = NonNullable<Scene["proposal"]>;

/** A pause, the open proposal, and a no to the player's own. */
export function AgreementNotices(props: { readonly visit: Visit }): Element {
  return (
    <>
      <Show when={props.visit.scene.pausedUntil}>
        {(until) => <PauseNotice visit={props.visit} until={until()} />}
      </Show>
      <Show when={props.visit.scene.proposal}>
        {(proposal) => <ProposalNotice visit={props.visit} proposal={proposal()} />}
      </Show>
      <Show when={props.visit.scene.turnedDown}>
        {(no) => (
          <Dismissible
            words={m.turnedDown({
              name: voiceOf(props.visit.scene).names[no().seat],
              pause: no().kind === "pause",
            })}
          />
        )}
      </Show>
    </>
  );
}

function PauseNotice(props: { readonly visit: Visit; readonly until: number }): Element {
  const [asking, setAsking] = createSignal(false);
  return (
    <>
      <div class="table-notice">
        <p>{m.pausedUntil({ time: when(props.until) })}</p>
        <Show when={isPlaying(props.visit.scene)}>
          <button type="button" class="button primary" onClick={() => setAsking(true)}>
            {m.resume()}
          </button>
        </Show>
      </div>
      <ConfirmSheet
        open={asking()}
        title={m.resumeTitle()}
        action={m.resumeNow()}
        onConfirm={() => props.visit.connection.act("resume", {})}
        onClose={() => setAsking(false)}
      >
        {m.resumeEffect()}
      </ConfirmSheet>
    </>
  );
}

function ProposalNotice(props: { readonly visit: Visit; readonly proposal: Proposal }): Element {
  const [confirming, setConfirming] = createSignal(false);
  const isYou = (seat: number): boolean => seat === props.visit.scene.you;
  const isAsked = (): boolean => props.proposal.waitingOn.some(isYou);
  const isPause = (): boolean => props.proposal.kind === "pause";
  const answer = (agree: boolean): Promise<boolean> =>
    takeAction(props.visit, "answer", { agree, proposal: props.proposal.id });

  function words(): string {
    const { by, waitingOn } = props.proposal;
    const { names } = voiceOf(props.visit.scene);
    const pause = isPause();
    const what = isYou(by) ? m.youProposed({ pause }) : m.proposes({ pause, name: names[by] });
    if (isAsked()) return what;
    return `${what} ${m.waitingFor({ names: listed(waitingOn.map((seat) => names[seat])) })}`;
  }

  return (
    <>
      <div class="table-notice">
        <p>{words()}</p>
        <Show when={isAsked() || props.proposal.agreed.some(isYou)}>
          <button type="button" class="button quiet" onClick={() => answer(false)}>
            {isAsked() ? m.no() : m.withdraw()}
          </button>
        </Show>
        <Show when={isAsked()}>
          <button
            type="button"
            class="button primary"
            onClick={() => (isPause() ? answer(true) : setConfirming(true))}
          >
            {m.agree()}
          </button>
        </Show>
      </div>
      <ConfirmSheet
        open={confirming()}
        title={m.callOffTitle()}
        action={m.confirmCallOff()}
        danger
        onConfirm={() =>
          props.visit.connection.act("answer", { agree: true, proposal: props.proposal.id })
        }
        onClose={() => setConfirming(false)}
      >
        {m.callOffEffect()}
      </ConfirmSheet>
    </>
  );
}

function Dismissible(props: { readonly words: string }): Element {
  const [read, setRead] = createSignal(false);
  return (
    <Show when={!read()}>
      <div class="table-notice">
        <p>{props.words}</p>
        <IconButton name="close" label={m.dismiss()} onClick={() => setRead(true)} />
      </div>
    </Show>
  );
}
