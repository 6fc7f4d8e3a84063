import { createEffect, createMemo, createSignal, onSettled } from "solid-js";
import type { Scene, TalkView } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { isPassing } from "../../net/http.ts";
import { createRetry } from "../../net/retry.ts";
import { getTalk, postTalk, type TalkActions } from "../../net/table-talk.ts";
import { onWake } from "../../net/wake.ts";
import { createStored } from "../../ui/stored.ts";

export interface Conversation {
  /** `null` until it is fetched, and always for a spectator. */
  view(): TalkView | null;
  /** How many of the others' lines this device has not shown. */
  unread(): number;
  markRead(upTo: number): void;
  send<A extends keyof TalkActions>(action: A, json: TalkActions[A]): Promise<Result<unknown>>;
}

/** Keeps a table's talk current for as long as the calling component lives. */
export function createConversation(scene: () => Scene): Conversation {
  const [view, setView] = createSignal<TalkView | null>(null);
  const id = createMemo(() => scene().id);
  const you = createMemo(() => scene().you);
  const rev = createMemo(() => scene().talkRev);
  const [read, setRead] = createStored(() => `read:${id()}`);
  const unread = createMemo(
    () =>
      view()?.chat.filter(({ n, seat }) => n > Number(read() ?? -1) && seat !== you()).length ?? 0,
  );
  const retry = createRetry(refetch);
  let queue: Promise<unknown> = Promise.resolve();
  let closed = false;

  /** One request at a time, so that an older answer never replaces a newer one. */
  function inTurn(
    request: (table: string) => Promise<Result<TalkView>>,
    keepChat = false,
  ): Promise<Result<TalkView>> {
    const table = id();
    const answered = queue
      .then(() => request(table))
      .then((result) => {
        if (!result.ok) return result;
        const { value } = result;
        setView((before) => (keepChat && before ? { ...value, chat: before.chat } : value));
        return result;
      });
    queue = answered;
    return answered;
  }

  async function refetch(): Promise<void> {
    const result = await inTurn(getTalk);
    if (!closed && !result.ok && isPassing(result)) retry.later();
    else retry.reset();
  }

  createEffect(
    () => ({ seat: you(), rev: rev() }),
    ({ seat }) => {
      if (seat === null) return undefined;
      void refetch();
      // Notes written on another device do not raise the revision.
      return onWake(refetch);
    },
  );
  onSettled(() => () => {
    closed = true;
    retry.reset();
  });

  return {
    view,
    unread,
    markRead: (upTo) => setRead(String(upTo)),
    send(action, json) {
      const keepChat = action === "notes" || action === "conventions";
      return inTurn((table) => postTalk(table, action, json, keepChat ? 0 : undefined), keepChat);
    },
  };
}
