/** Each is a symbol in `web/public/avatars.svg`. Accounts store these codes, so none may be removed. */
export const AVATARS = [
  "fish",
  "octopus",
  "whale",
  "crab",
  "turtle",
  "jellyfish",
  "puffer",
  "seahorse",
  "starfish",
  "ray",
  "seal",
  "angler",
] as const;
export type AvatarCode = (typeof AVATARS)[number];
