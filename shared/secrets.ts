/** What a deployment must be given. None has a default. */
export const SECRET_NAMES = [
  "TOKEN_SECRET",
  "VAPID_PUBLIC_KEY",
  "VAPID_PRIVATE_KEY",
  "PUSH_CONTACT",
] as const;
export type SecretName = (typeof SECRET_NAMES)[number];
