import { type Note, type Sound, TUNES } from "./tunes.ts";

const VOLUME = 0.07;
/** Seconds. A note that starts or stops at once clicks. */
const ATTACK = 0.008;
const SILENCE = 0.0001;
/** Seconds for which a sound may wait: for those before it, and for a sleeping speaker. */
const LONGEST_QUEUE = 1;
const LONGEST_WAKING = 4;

const audio = new AudioContext();
let busyUntil = 0;

// Safari lets sound start, or start again after a call, only from within a tap.
addEventListener("click", () => void audio.resume(), { capture: true });

function strike({ at, length, pitch, to }: Note, origin: number): void {
  const [start, end] = [origin + at, origin + at + length];
  const wave = new OscillatorNode(audio, { frequency: pitch });
  wave.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to ?? pitch, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + ATTACK)
    .exponentialRampToValueAtTime(SILENCE, end);
  wave.connect(envelope).connect(audio.destination);
  wave.start(start);
  wave.stop(end);
}

/** Plays sounds one after another. Those that would come late are dropped, and never pile up. */
export async function play(sequence: readonly Sound[]): Promise<void> {
  const asked = performance.now();
  if (audio.state !== "running") await audio.resume();
  const waited = (performance.now() - asked) / 1000;
  if (waited > LONGEST_WAKING || busyUntil - audio.currentTime > LONGEST_QUEUE) return;
  busyUntil = Math.max(busyUntil, audio.currentTime);
  for (const sound of sequence) {
    const notes: readonly Note[] = TUNES[sound];
    for (const note of notes) strike(note, busyUntil);
    busyUntil += Math.max(...notes.map(({ at, length }) => at + length));
  }
}
