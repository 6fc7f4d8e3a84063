import type { Element } from "solid-js";
import type { FishEatFish, Options } from "../../../shared/games/fish-eat-fish/types.ts";
import { Choice } from "../../ui/choice.tsx";
import type { OptionsProps } from "../game-ui.ts";
import * as m from "./options.messages.ts";

export default function OptionsForm(props: OptionsProps<FishEatFish>): Element {
  const change = (part: Partial<Options>): void => props.onChange({ ...props.options, ...part });
  return (
    <>
      <Choice<Options["setup"]>
        label={m.setup()}
        hint={m.setupHint()}
        choices={[
          { value: "place", label: m.byHand() },
          { value: "random", label: m.atRandom() },
        ]}
        value={props.options.setup}
        onChange={(setup) => change({ setup })}
      />
      <Choice<Options["sharks"]>
        label={m.sharks()}
        hint={m.sharksHint()}
        choices={[
          { value: 2, label: m.two() },
          { value: 1, label: m.one() },
        ]}
        value={props.options.sharks}
        onChange={(sharks) => change({ sharks })}
      />
      <Choice<Options["stackLimit"]>
        label={m.limit()}
        hint={m.limitHint()}
        choices={[
          { value: null, label: m.noLimit() },
          { value: 5, label: m.fiveFish() },
        ]}
        value={props.options.stackLimit}
        onChange={(stackLimit) => change({ stackLimit })}
      />
      <Choice<boolean>
        label={m.attacking()}
        hint={m.attackingHint()}
        choices={[
          { value: false, label: m.optional() },
          { value: true, label: m.compulsory() },
        ]}
        value={props.options.mustAttack}
        onChange={(mustAttack) => change({ mustAttack })}
      />
    </>
  );
}
