import type { Element } from "solid-js";
import { BOT_LEVELS, type BotLevel } from "../../shared/game.ts";
import { Choice } from "./choice.tsx";
import * as m from "./terms.messages.ts";

const NAMES = { easy: m.easy, medium: m.medium, strong: m.strong };

export function LevelChoice(props: {
  readonly value: BotLevel;
  onChange(level: BotLevel): void;
}): Element {
  return (
    <Choice
      label={m.botLevel()}
      choices={BOT_LEVELS.map((value) => ({ value, label: NAMES[value]() }))}
      value={props.value}
      onChange={(level) => props.onChange(level)}
    />
  );
}
