import { message } from "../../../shared/wording/message.ts";

export const none = message(
  "This is the first season. When it ends, its champion and standings are kept here.",
);
export const champions = message(
  "{count, plural, =0 {Season {n} had no champion} other {Season {n}: {names}}}",
);
export const extent = message("{dates} · {games, plural, one {# game} other {# games}}");
