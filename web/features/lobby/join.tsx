import { createSignal, type Element, Show } from "solid-js";
import { type Seat, teamOf } from "../../../shared/game.ts";
import { learnAddress } from "../../games/lesson-offer.ts";
import { postAction } from "../../net/api.ts";
import { entropyFor } from "../proof/entropy.ts";
import { type Visit, teamNames } from "../visit/visit.ts";
import { Choice } from "../../ui/choice.tsx";
import { NameForm } from "../shell/name-form.tsx";
import { freeSeats } from "../visit/seating.ts";

/** A visitor's way into a free seat. */
export function Join(props: Visit): Element {
  const [wanted, setWanted] = createSignal<number | null>(null);
  const seatOn = (team: number): Seat | undefined =>
    freeSeats(props.scene).find((seat) => teamOf(props.ui.rulebook, seat) === team);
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
            entropy: entropyFor(props.scene.id),
            seat: wanted() === null ? undefined : seatOn(team()),
          }),
        )
      }
    >
      <p>
        {props.ui.rulebook.blurb} Never played?{" "}
        <a href={learnAddress(props.scene.game, props.scene.id)}>Learn in two minutes</a>.
      </p>
      <Show when={openTeams().length > 1}>
        <Choice label="Your team" choices={openTeams()} value={team()} onChange={setWanted} />
      </Show>
    </NameForm>
  );
}
