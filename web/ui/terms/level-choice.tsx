import type { Element } from "solid-js";
import { type About, type BotLevel, levelsOf, USUAL_LEVEL } from "../../../shared/game.ts";
import { Choice } from "../choice.tsx";
import * as m from "./messages.ts";

const NAMES = { easy: m.easy, medium: m.medium, strong: m.strong, master: m.master };

export function LevelChoice(props: {
  readonly game: About | undefined;
  readonly value: BotLevel;
  onChange(level: BotLevel): void;
}): Element {
  return (
    <Choice
      label={m.botLevel()}
      choices={levelsOf(props.game).map((value) => ({ value, label: NAMES[value]() }))}
      value={levelsOf(props.game).includes(props.value) ? props.value : USUAL_LEVEL}
      onChange={(level) => props.onChange(level)}
    />
  );
}
