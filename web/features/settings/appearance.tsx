import "./notifications.css";
import type { Element } from "solid-js";
import { sounds, switchSounds } from "../../ui/sound/sounds.ts";
import { fourColours } from "../../ui/four-colours.ts";
import { Section } from "./section.tsx";

function Switch(props: {
  readonly label: string;
  readonly hint: string;
  readonly on: boolean;
  onChange(on: boolean): void;
}): Element {
  return (
    <label class="settings-kind">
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
    <Section title="Sound and colour" standing="For this device alone." problem={null}>
      <div>
        <Switch
          label="Sound"
          hint="A quiet note for each move made while you watch."
          on={sounds.on()}
          onChange={switchSounds}
        />
        <Switch
          label="Four-colour deck"
          hint="Green clubs and blue diamonds, so that no two suits look alike."
          on={fourColours.on()}
          onChange={fourColours.set}
        />
      </div>
    </Section>
  );
}
