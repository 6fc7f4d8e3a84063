import { type Element, Show } from "solid-js";
import type { Literature, Options } from "../../../shared/games/literature/types.ts";
import { Choice } from "../../ui/choice.tsx";
import type { OptionsProps } from "../game-ui.ts";
import * as m from "./options.messages.ts";

export default function OptionsForm(props: OptionsProps<Literature>): Element {
  const change = (part: Partial<Options>): void => props.onChange({ ...props.options, ...part });
  return (
    <>
      <Choice<Options["deck"]>
        label={m.deck()}
        hint={m.deckHint()}
        choices={[
          { value: "no-8s", label: m.noEights() },
          { value: "no-7s", label: m.noSevens() },
          { value: "jokers", label: m.jokers() },
        ]}
        value={props.options.deck}
        onChange={(deck) => change({ deck })}
      />
      <Choice<Options["claims"]>
        label={m.claiming()}
        choices={[
          { value: "any-time", label: m.anyTime() },
          { value: "own-turn", label: m.ownTurn() },
        ]}
        value={props.options.claims}
        onChange={(claims) => change({ claims })}
      />
      <Choice<Options["misplaced"]>
        label={m.mixUp()}
        hint={m.mixUpHint()}
        choices={[
          { value: "opponents", label: m.otherTeam() },
          { value: "void", label: m.nobody() },
        ]}
        value={props.options.misplaced}
        onChange={(misplaced) => change({ misplaced })}
      />
      <Choice<boolean>
        label={m.wrongClaim()}
        choices={[
          { value: true, label: m.losesTurn() },
          { value: false, label: m.keepsTurn() },
        ]}
        value={props.options.wrongClaimLosesTurn}
        onChange={(wrongClaimLosesTurn) => change({ wrongClaimLosesTurn })}
      />
      <Choice<Options["finish"]>
        label={m.playUntil()}
        hint={m.playUntilHint()}
        choices={[
          { value: "all", label: m.allClaimed() },
          { value: "majority", label: m.decided() },
        ]}
        value={props.options.finish}
        onChange={(finish) => change({ finish })}
      />
      <Choice<Options["history"]>
        label={m.log()}
        hint={m.logHint()}
        choices={[
          { value: "full", label: m.everyAsk() },
          { value: "recent", label: m.recentAsks() },
        ]}
        value={props.options.history}
        onChange={(history) => change({ history })}
      />
      <Show when={props.options.history === "full"}>
        <Choice<Options["notebook"]>
          label={m.notebook()}
          hint={m.notebookHint()}
          choices={[
            { value: true, label: m.on() },
            { value: "facts", label: m.factsOnly() },
            { value: false, label: m.off() },
          ]}
          value={props.options.notebook}
          onChange={(notebook) => change({ notebook })}
        />
      </Show>
    </>
  );
}
