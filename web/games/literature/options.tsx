import { type Element, Show } from "solid-js";
import type { Literature, Options as Settings } from "../../../shared/games/literature/types.ts";
import { Choice } from "../../ui/choice.tsx";
import type { OptionsProps } from "../game-ui.ts";

export function Options(props: OptionsProps<Literature>): Element {
  const change = (part: Partial<Settings>): void => props.onChange({ ...props.options, ...part });
  return (
    <>
      <Choice<Settings["deck"]>
        label="Deck"
        hint="Jokers join the 8s as a ninth half-suit."
        choices={[
          { value: "no-8s", label: "No 8s" },
          { value: "no-7s", label: "No 7s" },
          { value: "jokers", label: "With jokers" },
        ]}
        value={props.options.deck}
        onChange={(deck) => change({ deck })}
      />
      <Choice<Settings["claims"]>
        label="Claiming"
        choices={[
          { value: "any-time", label: "At any time" },
          { value: "own-turn", label: "On your turn" },
        ]}
        value={props.options.claims}
        onChange={(claims) => change({ claims })}
      />
      <Choice<Settings["misplaced"]>
        label="A mix-up scores for"
        hint="Your team held all six cards, but you named a wrong holder."
        choices={[
          { value: "opponents", label: "The other team" },
          { value: "void", label: "Nobody" },
        ]}
        value={props.options.misplaced}
        onChange={(misplaced) => change({ misplaced })}
      />
      <Choice<boolean>
        label="A wrong claim"
        choices={[
          { value: true, label: "Loses the turn" },
          { value: false, label: "Keeps it" },
        ]}
        value={props.options.wrongClaimLosesTurn}
        onChange={(wrongClaimLosesTurn) => change({ wrongClaimLosesTurn })}
      />
      <Choice<Settings["finish"]>
        label="Play until"
        hint="A game is decided once a team cannot be caught."
        choices={[
          { value: "all", label: "All is claimed" },
          { value: "majority", label: "It is decided" },
        ]}
        value={props.options.finish}
        onChange={(finish) => change({ finish })}
      />
      <Choice<Settings["history"]>
        label="The log keeps"
        hint="With only the asks since your last move, the rest is up to your memory."
        choices={[
          { value: "full", label: "Every ask" },
          { value: "recent", label: "Recent asks" },
        ]}
        value={props.options.history}
        onChange={(history) => change({ history })}
      />
      <Show when={props.options.history === "full"}>
        <Choice<boolean>
          label="Notebook"
          hint="It keeps track of what the asks have given away."
          choices={[
            { value: true, label: "On" },
            { value: false, label: "Off" },
          ]}
          value={props.options.notebook}
          onChange={(notebook) => change({ notebook })}
        />
      </Show>
    </>
  );
}
