import { createSignal, type Element, Show } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { navigate } from "../../ui/navigation.ts";
import { postCancel, postLeave } from "../../net/api.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { isHosting, isInvited } from "../visit/seating.ts";

interface Exit {
  /** The words on the button, and with a question mark, the title of its confirmation. */
  readonly action: string;
  readonly consequence: string;
  readonly farewell: string;
  send(id: string): Promise<Result<unknown>>;
}

const DECLINE: Exit = {
  action: "Decline the rematch",
  consequence: "Your seat becomes free for someone else.",
  farewell: "You declined the rematch.",
  send: postLeave,
};

const CANCEL: Exit = {
  action: "Cancel the game",
  consequence: "The table closes for everyone, and its link stops working.",
  farewell: "The game is cancelled.",
  send: postCancel,
};

function leaving(scene: Scene): Exit {
  const alone = scene.seats.every(
    (info, seat) => seat === scene.you || info.kind !== "person" || info.presence === "invited",
  );
  const handover = isHosting(scene) ? ", and another player becomes the host" : "";
  return {
    action: "Leave the table",
    consequence: alone
      ? "Nobody else has joined, so the table closes."
      : `Your seat becomes free${handover}. The link lets you back in while there is room.`,
    farewell: "You left the table.",
    send: postLeave,
  };
}

/** The ways out of a lobby that are open to this player. */
export function Exits(props: { readonly scene: Scene }): Element {
  return (
    <>
      <ExitButton
        table={props.scene.id}
        exit={isInvited(props.scene) ? DECLINE : leaving(props.scene)}
      />
      <Show when={isHosting(props.scene)}>
        <ExitButton table={props.scene.id} exit={CANCEL} />
      </Show>
    </>
  );
}

function ExitButton(props: { readonly table: string; readonly exit: Exit }): Element {
  const [asking, setAsking] = createSignal(false);

  async function go(): Promise<Result<unknown>> {
    // The socket's news may take this button away before the answer comes.
    const { exit, table } = props;
    const result = await exit.send(table);
    if (result.ok) {
      navigate("/");
      toast(exit.farewell);
    }
    return result;
  }

  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {props.exit.action}
      </button>
      <ConfirmSheet
        open={asking()}
        title={`${props.exit.action}?`}
        action={props.exit.action}
        onConfirm={go}
        onClose={() => setAsking(false)}
      >
        {props.exit.consequence}
      </ConfirmSheet>
    </>
  );
}
