import type { Element } from "solid-js";
import { sounds, switchSounds } from "./sounds.ts";
import * as m from "../messages.ts";

const SPEAKER = "M3 9v6h4l5 4V5L7 9Z";
const WAVES = "M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";
const CROSS = "m16 9.5 5 5m0-5-5 5";

export function SoundButton(): Element {
  return (
    <button
      type="button"
      class="button quiet table-tool"
      role="switch"
      aria-checked={sounds.on() ? "true" : "false"}
      onClick={() => switchSounds(!sounds.on())}
    >
      <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
        <path d={SPEAKER} />
        <path d={sounds.on() ? WAVES : CROSS} />
      </svg>
      {m.sound()}
    </button>
  );
}
