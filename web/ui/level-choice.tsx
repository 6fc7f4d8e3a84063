import type { Element } from "solid-js";
import { BOT_LEVELS, type BotLevel } from "../../shared/game.ts";
import { capitalised } from "../../shared/voice.ts";
import { Choice } from "./choice.tsx";

const CHOICES = BOT_LEVELS.map((value) => ({ value, label: capitalised(value) }));

export function LevelChoice(props: {
  readonly value: BotLevel;
  onChange(level: BotLevel): void;
}): Element {
  return (
    <Choice
      label="Bot level"
      choices={CHOICES}
      value={props.value}
      onChange={(level) => props.onChange(level)}
    />
  );
}
