/** A sine wave that is struck and dies away. Times are in seconds, and pitches in hertz. */
export interface Note {
  readonly at: number;
  readonly length: number;
  readonly pitch: number;
  /** The pitch that it glides to. */
  readonly to?: number;
}

export const TUNES = {
  /** A piece or a card is put down. */
  tap: [{ at: 0, length: 0.08, pitch: 520, to: 260 }],
  glide: [{ at: 0, length: 0.16, pitch: 300, to: 440 }],
  /** Something is taken: two rising bubbles. */
  take: [
    { at: 0, length: 0.09, pitch: 330, to: 660 },
    { at: 0.08, length: 0.12, pitch: 440, to: 990 },
  ],
  miss: [{ at: 0, length: 0.2, pitch: 350, to: 230 }],
  challenge: [
    { at: 0, length: 0.14, pitch: 294 },
    { at: 0.13, length: 0.22, pitch: 311 },
  ],
  gain: [
    { at: 0, length: 0.2, pitch: 523 },
    { at: 0.09, length: 0.2, pitch: 659 },
    { at: 0.18, length: 0.35, pitch: 784 },
  ],
  loss: [
    { at: 0, length: 0.2, pitch: 440 },
    { at: 0.12, length: 0.2, pitch: 349 },
    { at: 0.24, length: 0.35, pitch: 294 },
  ],
  /** It is your move. */
  turn: [
    { at: 0, length: 0.25, pitch: 784 },
    { at: 0.11, length: 0.45, pitch: 1047 },
  ],
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof TUNES;
