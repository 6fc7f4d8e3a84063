import * as v from "valibot";
import { AVATARS } from "../avatars.ts";
import { LIMITS } from "../limits.ts";
import { EmailKeySchema, EmailModeSchema } from "./email.ts";
import { PlayerSchema, time } from "./snapshot.ts";
import * as m from "./messages.ts";

/** `turns`: your move. `reminders`: time running out or gone. `games`: starts, results and invitations. */
export const KindsSchema = v.object({
  turns: v.boolean(),
  reminders: v.boolean(),
  nudges: v.boolean(),
  games: v.boolean(),
  chat: v.boolean(),
});
export type Kinds = v.InferOutput<typeof KindsSchema>;

export const SomeKindsSchema = v.partial(KindsSchema);

export const DeliverySchema = v.object({
  at: time,
  /** `gone`: the address no longer exists. `retry`: the service was busy, or did not answer. */
  outcome: v.picklist(["delivered", "gone", "refused", "retry"]),
  /** The service's HTTP status, if it answered. */
  status: v.nullable(v.number()),
});
export type Delivery = v.InferOutput<typeof DeliverySchema>;

const ServiceSchema = v.picklist(["discord", "slack", "ntfy"]);
export type Service = v.InferOutput<typeof ServiceSchema>;

export const WebhookSchema = v.object({
  url: v.pipe(
    v.string(),
    v.trim(),
    v.maxLength(LIMITS.addressLength, m.longWebhook),
    v.url(m.partialWebhook),
  ),
  /** Which format to send. It is needed only for a host that the operator has added. */
  service: v.optional(ServiceSchema),
});

const platform = {
  /** Such as "Firefox on Android", in the reader's language. */
  label: v.string(),
  /** Such as "Firefox". It is "other" for a browser that we do not know, and `null` for a program. */
  browser: v.nullable(v.string()),
  /** Such as "Android", if it is known. */
  system: v.nullable(v.string()),
};

export const AccountSchema = v.object({
  player: PlayerSchema,
  /** The BCP 47 tag of the language in which notifications are written. */
  language: v.string(),
  /** `null` until one is chosen: each table then gives one. */
  avatar: v.nullable(v.picklist(AVATARS)),
  devices: v.array(
    v.object({
      id: v.string(),
      ...platform,
      addedAt: time,
      /** Kept to the nearest day or so. */
      lastUsedAt: time,
      current: v.boolean(),
      subscribed: v.boolean(),
      /** Whether its push service keeps turning notifications down. */
      failing: v.boolean(),
      lastDelivery: v.nullable(DeliverySchema),
    }),
  ),
  passkeys: v.array(v.object({ id: v.string(), ...platform, addedAt: time })),
  /** When the recovery link was made. */
  recoveryAt: v.nullable(time),
  kinds: KindsSchema,
  /** The rest of its address is a secret, and is never sent back. */
  webhook: v.nullable(
    v.object({
      service: ServiceSchema,
      host: v.string(),
      failing: v.boolean(),
      lastDelivery: v.nullable(DeliverySchema),
    }),
  ),
  /** Absent on a site that sends no mail. A delivery's `status` is the mail server's reply code. */
  email: v.optional(
    v.object({
      /** The confirmed address. */
      address: v.nullable(v.string()),
      mode: EmailModeSchema,
      failing: v.boolean(),
      lastDelivery: v.nullable(DeliverySchema),
      unconfirmed: v.nullable(
        v.object({ address: v.string(), lastDelivery: v.nullable(DeliverySchema) }),
      ),
    }),
  ),
});
export type AccountView = v.InferOutput<typeof AccountSchema>;

/** A code is written like `K7QM-2XWD`. */
export const PairingSchema = v.object({ code: v.string(), expiresAt: time });
export type PairingCode = v.InferOutput<typeof PairingSchema>;
export const RecoverySchema = v.object({ secret: v.string() });
export const SignedInSchema = v.object({ player: PlayerSchema, token: v.string() });
export type SignedIn = v.InferOutput<typeof SignedInSchema>;

/**
 * Whether the guest on this device hands their games over. By default they do, unless they have
 * another device; a guest with no other way to sign in always does.
 */
const merge = v.optional(v.boolean());

export const CodeSignInSchema = v.object({ code: v.string(), merge });
export const RecoverySignInSchema = v.object({ secret: v.pipe(v.string(), v.trim()), merge });
export const EmailSignInSchema = v.object({ ...EmailKeySchema.entries, merge });

const encoded = v.pipe(v.string(), v.maxLength(LIMITS.bodyBytes));
const credential = {
  id: v.pipe(v.string(), v.maxLength(1400)),
  rawId: encoded,
  type: v.literal("public-key"),
};

export const NewPasskeySchema = v.object({
  credential: v.object({
    ...credential,
    response: v.object({ clientDataJSON: encoded, attestationObject: encoded }),
  }),
});
export type NewPasskey = v.InferOutput<typeof NewPasskeySchema>["credential"];

export const PasskeySignInSchema = v.object({
  credential: v.object({
    ...credential,
    response: v.object({
      clientDataJSON: encoded,
      authenticatorData: encoded,
      signature: encoded,
      userHandle: v.optional(encoded),
    }),
  }),
  merge,
});
export type PasskeyProof = v.InferOutput<typeof PasskeySignInSchema>["credential"];
