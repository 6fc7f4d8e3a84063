import type { Element } from "solid-js";
import type { Seat } from "../../shared/game.ts";

/** Circle, square, triangle, diamond, star, hexagon, cross and drop, each in a box of 24 by 24. */
const SHAPES = [
  "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20Z",
  "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2Z",
  "M12 2 23 21H1Z",
  "M12 1 23 12 12 23 1 12Z",
  "m12 1 3.5 7 7.5 1.2-5.4 5.4 1.2 7.6L12 18.7l-6.8 3.5 1.2-7.6L1 9.2 8.5 8Z",
  "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12Z",
  "M8 2h8v6h6v8h-6v6H8v-6H2V8h6Z",
  "M12 1c4 5 8 9 8 14a8 8 0 0 1-16 0c0-5 4-9 8-14Z",
];

/** A seat's colour, or its team's if it has one. */
export function seatColour(seat: Seat, team?: number): string {
  return team === undefined ? `var(--seat-${seat})` : teamColour(team);
}

export function teamColour(team: number): string {
  return `var(--team-${team})`;
}

/** Path data in a box of 24 by 24, for drawing a seat's shape inside other art. */
export function seatShape(seat: Seat): string {
  return SHAPES[seat];
}

/** A seat's shape and colour, or its team's. It is decorative: put the name beside it. */
export function SeatMark(props: { readonly seat: Seat; readonly team?: number }): Element {
  return (
    <svg class="seat-mark" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={seatShape(props.team ?? props.seat)}
        style={{ fill: seatColour(props.seat, props.team) }}
      />
    </svg>
  );
}
