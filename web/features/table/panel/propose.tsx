import { createSignal, type Element } from "solid-js";
import { LIMITS } from "../../../../shared/limits.ts";
import type { ProposalKind } from "../../../../shared/protocol/snapshot.ts";
import { personAt } from "../../../../shared/scene.ts";
import { listed } from "../../../../shared/voice.ts";
import { ConfirmSheet } from "../../../ui/confirm-sheet.tsx";
import { type Visit, voiceOf } from "../../visit/visit.ts";
import * as m from "../agreements.messages.ts";

const WORDS = {
  pause: {
    button: m.pause,
    title: m.pauseTitle,
    effect: () => m.pauseEffect({ days: LIMITS.pauseDays }),
    action: m.confirmPause,
  },
  "call-off": {
    button: m.callOff,
    title: m.callOffTitle,
    effect: m.callOffEffect,
    action: m.confirmCallOff,
  },
};

/** A button that proposes something, once its sheet has said what follows and who must agree. */
export function Propose(props: { readonly visit: Visit; readonly kind: ProposalKind }): Element {
  const [asking, setAsking] = createSignal(false);
  const words = (): (typeof WORDS)[ProposalKind] => WORDS[props.kind];
  const isPresent = (seat: number | null): boolean =>
    personAt(props.visit.scene, seat)?.presence === "here";
  const others = (): string[] =>
    voiceOf(props.visit.scene).names.filter(
      (_, seat) => seat !== props.visit.scene.you && isPresent(seat),
    );

  function isOffered(): boolean {
    const { you, proposal, paused } = props.visit.scene;
    return isPresent(you) && !proposal && !(paused && props.kind === "pause");
  }

  return (
    <>
      <button type="button" class="button" disabled={!isOffered()} onClick={() => setAsking(true)}>
        {words().button()}
      </button>
      <ConfirmSheet
        open={asking()}
        title={words().title()}
        action={others().length > 0 ? m.propose() : words().action()}
        onConfirm={() => props.visit.connection.act("propose", { kind: props.kind })}
        onClose={() => setAsking(false)}
      >
        {words().effect()} {others().length > 0 && m.mustAgree({ names: listed(others()) })}
      </ConfirmSheet>
    </>
  );
}
