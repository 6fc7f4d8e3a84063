import type { Element } from "solid-js";
import { sounds, switchSounds } from "../../ui/sound/sounds.ts";
import { fourColours } from "../../ui/four-colours.ts";
import { Section } from "./section.tsx";
import * as m from "./messages.ts";

function Switch(props: {
  readonly label: string;
  readonly hint: string;
  readonly on: boolean;
  onChange(on: boolean): void;
}): Element {
  return (
    <label class="check-row">
      <input
        type="checkbox"
        role="switch"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label} <span class="hint">{props.hint}</span>
      </span>
    </label>
  );
}

export function AppearanceSection(): Element {
  return (
    <Section title={m.appearance()} standing={m.thisDeviceAlone()} problem={null}>
      <div>
        <Switch label={m.sound()} hint={m.soundHint()} on={sounds.on()} onChange={switchSounds} />
        <Switch
          label={m.fourColours()}
          hint={m.fourColoursHint()}
          on={fourColours.on()}
          onChange={fourColours.set}
        />
      </div>
    </Section>
  );
}
