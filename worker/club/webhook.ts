import type { ClubState } from "../../shared/club/state.ts";
import { viewOf } from "../../shared/club/view.ts";
import * as m from "../../shared/club/webhook/messages.ts";
import {
  isFresh,
  type Answer,
  type ClubWebhook,
  type Round,
} from "../../shared/club/webhook/posts.ts";
import { shown, wordNews, type Words } from "../../shared/club/webhook/words.ts";
import type { Env } from "../env.ts";
import { answerIn } from "../language.ts";
import { sendWebhook } from "../push/webhook.ts";

/** Sends the oldest post that still holds. One at a time keeps them in order. */
export async function sendNextPost(
  club: ClubState,
  webhook: ClubWebhook,
  env: Env,
): Promise<Round> {
  const { url, language, posts } = webhook;
  const now = Date.now();
  const view = answerIn(language, () => viewOf(club, null, now));
  const stale: string[] = [];
  for (const post of posts) {
    const words = isFresh(post, now) && answerIn(language, () => wordNews(post.news, view, now));
    if (words)
      return { url, stale, tried: { id: post.id, answer: await send(club, webhook, words, env) } };
    stale.push(post.id);
  }
  return { url, stale };
}

export function sendTestPost(club: ClubState, webhook: ClubWebhook, env: Env): Promise<Answer> {
  const body = answerIn(webhook.language, () => m.test());
  return send(club, webhook, { body, path: `/c/${club.id}` }, env);
}

function send(club: ClubState, webhook: ClubWebhook, words: Words, env: Env): Promise<Answer> {
  return sendWebhook(webhook, { ...words, title: shown(club.name), urgent: false }, env);
}
