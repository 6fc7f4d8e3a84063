import * as v from "valibot";
import { EMAIL_ADDRESS } from "../email-address.ts";
import { LIMITS } from "../limits.ts";
import * as m from "./messages.ts";

const address = v.config(
  v.pipe(
    v.string(),
    v.trim(),
    v.maxLength(LIMITS.email.addressLength, m.badEmail),
    v.regex(EMAIL_ADDRESS, m.badEmail),
  ),
  { abortPipeEarly: true },
);

/** `turns`: when no push arrived, or it went unheeded for an hour. `digest`: once a day. `off`: only links to sign in. */
export const EmailModeSchema = v.picklist(["turns", "digest", "off"]);
export type EmailMode = v.InferOutput<typeof EmailModeSchema>;

export const EmailAddressSchema = v.object({ address });
export const EmailChoiceSchema = v.object({ mode: EmailModeSchema });
export const EmailKeySchema = v.object({ key: v.pipe(v.string(), v.trim()) });
export const SignInMailSchema = v.object({
  address,
  /** The id of a game to open after signing in. */
  game: v.optional(v.string()),
});
