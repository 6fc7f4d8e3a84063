import type { Element } from "solid-js";
import type {
  FishEatFish,
  Options as Settings,
} from "../../../shared/games/fish-eat-fish/types.ts";
import { Choice } from "../../ui/choice.tsx";
import type { OptionsProps } from "../game-ui.ts";

export function Options(props: OptionsProps<FishEatFish>): Element {
  const change = (part: Partial<Settings>): void => props.onChange({ ...props.options, ...part });
  return (
    <>
      <Choice<Settings["setup"]>
        label="Placing the fish"
        hint="Placing by hand takes five turns each before the first bite."
        choices={[
          { value: "place", label: "By hand" },
          { value: "random", label: "At random" },
        ]}
        value={props.options.setup}
        onChange={(setup) => change({ setup })}
      />
      <Choice<Settings["sharks"]>
        label="Sharks in a hand"
        hint="A shark beats any number."
        choices={[
          { value: 2, label: "Two" },
          { value: 1, label: "One" },
        ]}
        value={props.options.sharks}
        onChange={(sharks) => change({ sharks })}
      />
      <Choice<Settings["stackLimit"]>
        label="Stack limit"
        hint="Fish over the limit are banked, and can never be lost."
        choices={[
          { value: null, label: "None" },
          { value: 5, label: "5 fish" },
        ]}
        value={props.options.stackLimit}
        onChange={(stackLimit) => change({ stackLimit })}
      />
      <Choice<boolean>
        label="Attacking"
        hint="Where it is compulsory, nobody can hide and wait."
        choices={[
          { value: false, label: "Optional" },
          { value: true, label: "Compulsory" },
        ]}
        value={props.options.mustAttack}
        onChange={(mustAttack) => change({ mustAttack })}
      />
    </>
  );
}
