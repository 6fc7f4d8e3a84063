import { createSignal, type Element, onSettled, Show } from "solid-js";
import type { BotView } from "../../../shared/protocol/bots.ts";
import { useClient } from "../../client/index.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Problem } from "../../ui/problem.tsx";
import { timeAgo } from "../../ui/time-ago.ts";
import { toast } from "../../ui/toast.tsx";
import * as m from "./messages.ts";
import type { OwnBots } from "./own-bots.ts";

/** One bot: how it stands, its token while that is new, and what its owner can do to it. */
export function BotCard(props: { readonly bot: BotView; readonly bots: OwnBots }): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const [asking, setAsking] = createSignal<"replace" | "revoke" | "delete" | null>(null);
  const hasToken = (): boolean => props.bot.tokenAt !== null;

  function standing(): string {
    const { connected, tokenAt } = props.bot;
    if (tokenAt === null) return m.noToken();
    return connected ? m.connected() : m.notConnected({ made: timeAgo(tokenAt, client.now()) });
  }

  function renew(): void {
    const { bot, bots } = props;
    if (hasToken()) setAsking("replace");
    else void attempt(() => bots.renew(bot.id));
  }

  return (
    <section class="panel flow" aria-label={props.bot.name}>
      <div class="bot-head">
        <h2>
          <bdi>{props.bot.name}</bdi>
        </h2>
        <button type="button" class="button quiet" onClick={() => setAsking("delete")}>
          {m.remove()}
        </button>
      </div>
      <p class={["bot-standing", { connected: props.bot.connected }]} role="status">
        {standing()}
      </p>
      <Show when={props.bots.tokenOf(props.bot)} keyed>
        {(token) => <NewToken name={props.bot.name} token={token} />}
      </Show>
      <div class="button-row">
        <button type="button" class="button" onClick={renew}>
          {m.newToken()}
        </button>
        <Show when={hasToken()}>
          <button type="button" class="button quiet" onClick={() => setAsking("revoke")}>
            {m.revoke()}
          </button>
        </Show>
      </div>
      <Problem text={problem()} />
      <ConfirmSheet
        open={asking() === "replace"}
        title={m.askToReplace({ name: props.bot.name })}
        action={m.replace()}
        onConfirm={() => props.bots.renew(props.bot.id)}
        onClose={() => setAsking(null)}
      >
        {m.replacing()}
      </ConfirmSheet>
      <ConfirmSheet
        open={asking() === "revoke"}
        title={m.askToRevoke({ name: props.bot.name })}
        action={m.revokeIt()}
        onConfirm={() => props.bots.revoke(props.bot.id)}
        onClose={() => setAsking(null)}
      >
        {m.revoking()}
      </ConfirmSheet>
      <ConfirmSheet
        open={asking() === "delete"}
        title={m.askToDelete({ name: props.bot.name })}
        action={m.deleteIt()}
        danger
        onConfirm={() => props.bots.remove(props.bot.id)}
        onClose={() => setAsking(null)}
      >
        {m.deleting()}
      </ConfirmSheet>
    </section>
  );
}

function NewToken(props: { readonly name: string; readonly token: string }): Element {
  let field: HTMLInputElement | undefined;
  onSettled(() => field?.scrollIntoView({ block: "nearest" }));

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(props.token);
      toast(m.copied());
    } catch {
      field?.select();
      toast(m.cannotCopy());
    }
  }

  return (
    <>
      <label class="field">
        <span class="hint">{m.tokenHint()}</span>
        <input
          class="input bot-token"
          dir="ltr"
          aria-label={m.tokenLabel({ name: props.name })}
          readonly
          value={props.token}
          ref={(element) => (field = element)}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <button type="button" class="button primary wide" onClick={copy}>
        <Icon name="copy" /> {m.copy()}
      </button>
    </>
  );
}
