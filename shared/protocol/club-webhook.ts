import * as v from "valibot";
import { AccountSchema, WebhookSchema } from "./account.ts";

/** `PATCH /api/clubs/:id/webhook` */
export const WebhookChoicesSchema = v.object({
  /** Whether it also says who is holding a game up. */
  holdUps: v.boolean(),
});

/** `PUT /api/clubs/:id/webhook` */
export const NewClubWebhookSchema = v.object({
  ...WebhookSchema.entries,
  holdUps: v.optional(WebhookChoicesSchema.entries.holdUps, false),
});

/** The rest of its address is a secret, and is never sent back. */
export const ClubWebhookSchema = v.object({
  ...v.unwrap(AccountSchema.entries.webhook).entries,
  ...WebhookChoicesSchema.entries,
});
export type ClubWebhookView = v.InferOutput<typeof ClubWebhookSchema>;
