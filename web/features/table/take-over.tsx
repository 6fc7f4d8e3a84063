import { createSignal, type Element, Show } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { OwnBrowser } from "../shell/own-browser.tsx";
import { hostName } from "../visit/seating.ts";
import { seatFragment, signInAddress } from "../shell/sign-in-address.ts";
import { postAction } from "../../net/api.ts";
import { session } from "../../net/session.ts";
import { NameForm } from "../shell/name-form.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { offeredSeats } from "./seat-link.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";

export interface TakeOverProps {
  readonly visit: Visit;
  readonly seatKey: string;
  onClose(): void;
}

/** Why a link is of no use, as far as that shows without trying it. */
function obstacleIn(scene: Scene): string | null {
  if (scene.status === "over") return "This game is over, so there is no seat to take.";
  if (scene.you !== null)
    return "You already have a seat at this table. This link is for a newcomer.";
  if (offeredSeats(scene).length > 0) return null;
  return `This link has been used or cancelled. Ask ${hostName(scene)} for another.`;
}

/** A key does not say which seat it is for, so the seat can be named only while one link is out. */
function seatInWords(scene: Scene): string {
  const seats = offeredSeats(scene);
  return seats.length === 1 ? `${voiceOf(scene).names[seats[0]]}'s seat` : "a seat";
}

/** What someone sees who opens a link to a seat. */
export default function TakeOver(props: TakeOverProps): Element {
  // The socket may tell of the change before the answer does, and the link would look used.
  const [asked, setAsked] = createSignal<Scene | null>(null);
  const scene = (): Scene => asked() ?? props.visit.scene;

  async function take(): Promise<Result<unknown>> {
    const { connection, scene: before } = props.visit;
    setAsked(before);
    const result = await connection.follow(
      postAction(before.id, "take-over", { key: props.seatKey }),
    );
    if (result.ok) {
      props.onClose();
      toast("The seat is yours.");
    } else setAsked(null);
    return result;
  }

  return (
    <Sheet open title="Take over a seat" onClose={() => props.onClose()}>
      <div class="flow">
        <Show
          when={obstacleIn(scene())}
          fallback={
            <>
              <OwnBrowser />
              <NameForm action="Take the seat" onSubmit={take}>
                <p>
                  <bdi>{hostName(scene())}</bdi> offers you <bdi>{seatInWords(scene())}</bdi> in
                  this game of {props.visit.ui.rulebook.title}. A bot is standing in, and you carry
                  on from where it is.
                </p>
              </NameForm>
              <Show when={session().phase === "newcomer"}>
                <a class="button quiet" href={signInAddress(scene().id) + seatFragment()}>
                  Played before? Sign in first
                </a>
              </Show>
            </>
          }
        >
          {(obstacle) => (
            <>
              <p role="alert">{obstacle()}</p>
              <button type="button" class="button wide" onClick={() => props.onClose()}>
                {scene().you === null ? "Watch the game" : "Back to the game"}
              </button>
            </>
          )}
        </Show>
      </div>
    </Sheet>
  );
}
