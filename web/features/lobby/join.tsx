import { type Element, Show } from "solid-js";
import { teamOf } from "../../../shared/game.ts";
import type { Result } from "../../../shared/refusal.ts";
import { learnAddress } from "../../games/lesson-offer.ts";
import { entropyFor } from "../proof/evidence.ts";
import { type Visit, teamNames } from "../visit/visit.ts";
import { Choice } from "../../ui/choice.tsx";
import { rich } from "../../ui/rich.tsx";
import { createStored } from "../../ui/stored.ts";
import { signInAddress } from "../shell/sign-in-address.ts";
import { NameForm } from "../shell/name-form.tsx";
import { freeSeats } from "../visit/seating.ts";
import * as m from "./messages.ts";

/** A visitor's way into a free seat. */
export function Join(props: Visit): Element {
  // A team that fills stays chosen: the player is told, and never seated on the other unasked.
  const [stored, store] = createStored(() => `join-team:${props.scene.id}`);
  const team = (): number | undefined => (stored() === null ? undefined : Number(stored()));
  const teams = (): string[] => teamNames(props.ui.rulebook);
  const open = (): Set<number | undefined> =>
    new Set(freeSeats(props.scene).map((seat) => teamOf(props.ui.rulebook, seat)));

  function fullNote(): string | undefined {
    const chosen = team();
    if (chosen === undefined || open().has(chosen)) return undefined;
    return m.teamFull({ team: teams()[chosen] });
  }

  async function join(): Promise<Result<unknown>> {
    const entropy = entropyFor(props.scene.id);
    const result = await props.connection.act("join", { entropy, team: team() });
    if (result.ok) store(null);
    return result;
  }

  return (
    <NameForm action={m.join()} onSubmit={join}>
      <p>
        {props.ui.rulebook.blurb}{" "}
        <Show when={props.ui.lesson}>
          {rich(m.neverPlayed(), {
            learn: (words) => <a href={learnAddress(props.scene.game, props.scene.id)}>{words}</a>,
          })}
        </Show>
      </p>
      <Show when={open().size > 1 || team() !== undefined}>
        <Choice<number | undefined>
          label={m.yourTeam()}
          hint={fullNote()}
          choices={[
            { value: undefined, label: m.eitherTeam() },
            ...teams().map((label, value) => ({ value, label })),
          ]}
          value={team()}
          onChange={(chosen) => store(chosen?.toString() ?? null)}
        />
      </Show>
    </NameForm>
  );
}

/** A player in a new browser looks like a stranger, and would otherwise take a second seat. */
export function AlreadySeated(props: { readonly table: string }): Element {
  return (
    <section class="panel already-seated" aria-label={m.alreadySeated()}>
      <p>
        <strong>{m.alreadySeated()}</strong> <span class="hint">{m.alreadySeatedHint()}</span>
      </p>
      <a class="button" href={signInAddress(props.table)}>
        {m.signIn()}
      </a>
    </section>
  );
}
