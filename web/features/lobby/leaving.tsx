import { createSignal, type Element, Show } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { navigate } from "../../ui/navigation.ts";
import { useClient } from "../../client/index.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { isHosting, isInvited } from "../visit/seating.ts";
import { isRematch } from "./status.ts";
import * as m from "./messages.ts";

interface Exit {
  readonly request: "postLeave" | "postCancel";
  action(): string;
  question(): string;
  consequence(): string;
  done(): string;
}

const DECLINE: Exit = {
  request: "postLeave",
  action: m.decline,
  question: m.declineQuestion,
  consequence: m.declineConsequence,
  done: m.declineDone,
};

const DECLINE_INVITATION: Exit = {
  ...DECLINE,
  action: m.declineInvitation,
  question: m.declineInvitationQuestion,
  done: m.declineInvitationDone,
};

const CANCEL: Exit = {
  request: "postCancel",
  action: m.cancel,
  question: m.cancelQuestion,
  consequence: m.cancelConsequence,
  done: m.cancelDone,
};

function consequenceOfLeaving(scene: Scene): () => string {
  const alone = scene.seats.every(
    (info, seat) =>
      seat === scene.you || info.kind !== "person" || info.bot || info.presence === "invited",
  );
  if (alone) return m.leaveAlone;
  if (scene.organised) return scene.strangers ? m.leaveToBot : m.leaveAlone;
  return isHosting(scene) ? m.leaveAsHost : m.leaveAsGuest;
}

function leaving(scene: Scene): Exit {
  if (isInvited(scene)) return isRematch(scene) ? DECLINE : DECLINE_INVITATION;
  return {
    request: "postLeave",
    action: m.leave,
    question: m.leaveQuestion,
    consequence: consequenceOfLeaving(scene),
    done: m.leaveDone,
  };
}

/** The ways out of a lobby that are open to this player. */
export function Exits(props: { readonly scene: Scene }): Element {
  return (
    <>
      <ExitButton table={props.scene.id} exit={leaving(props.scene)} />
      <Show when={isHosting(props.scene)}>
        <ExitButton table={props.scene.id} exit={CANCEL} />
      </Show>
    </>
  );
}

function ExitButton(props: { readonly table: string; readonly exit: Exit }): Element {
  const { api } = useClient();
  const [asking, setAsking] = createSignal(false);

  async function go(): Promise<Result<unknown>> {
    // The socket's news may take this button away before the answer comes.
    const { exit, table } = props;
    const result = await api[exit.request](table);
    if (result.ok) {
      navigate("/");
      toast(exit.done());
    }
    return result;
  }

  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {props.exit.action()}
      </button>
      <ConfirmSheet
        open={asking()}
        title={props.exit.question()}
        action={props.exit.action()}
        onConfirm={go}
        onClose={() => setAsking(false)}
      >
        {props.exit.consequence()}
      </ConfirmSheet>
    </>
  );
}
