import { createSignal, type Element, Show } from "solid-js";
import type { SignedIn } from "../../../shared/protocol/account.ts";
import { refuse, type Result } from "../../../shared/refusal.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Problem } from "../../ui/problem.tsx";
import { postCodeSignIn, postRecoverySignIn } from "../../client/account.ts";
import { postEmailSignIn } from "../../client/email.ts";
import { recallInTab, rememberInTab } from "../../ui/tab-stored.ts";
import { EmailWay } from "./email-way.tsx";
import { type Key, keyIn } from "./links.ts";
import { passkeysWork, signInByPasskey } from "./passkeys.ts";
import * as m from "./sign-in.messages.ts";
import type { Api } from "../../client/index.ts";

type Request = (api: Api, merge: boolean | undefined) => Promise<Result<SignedIn>>;

interface WayProps {
  signIn(request: Request): Promise<Result<SignedIn>>;
}

/** Far more than any code or secret has, and the most that the server reads. */
const LONGEST_KEY = 200;
const TOO_LONG = {
  code: refuse("wrong-code", m.codeTooLong),
  recovery: refuse("wrong-link", m.linkTooLong),
  key: refuse("wrong-link", m.linkTooLong),
};

function byKey({ kind, text }: Key): Request {
  if (text.length > LONGEST_KEY) return async () => TOO_LONG[kind];
  if (kind === "key") return (api, merge) => postEmailSignIn(api, text, merge);
  return (api, merge) => (kind === "code" ? postCodeSignIn : postRecoverySignIn)(api, text, merge);
}

/** Typed text that outlasts a reload but not its tab, since it signs anyone in. */
function createSecretDraft(key: () => string): [() => string, (text: string) => void] {
  const [text, setText] = createSignal(() => recallInTab(key()));
  function keep(next: string): void {
    setText(next);
    rememberInTab(key(), next);
  }
  return [text, keep];
}

/** Every way of signing in that this browser has. */
export function WaysIn(props: WayProps): Element {
  return (
    <>
      <TypedWay
        {...props}
        kind="code"
        title={m.withCode()}
        label={m.code()}
        action={m.signInWithCode()}
      >
        {m.codeHint()}
      </TypedWay>
      <EmailWay />
      <Show when={passkeysWork()}>
        <OneTapWay
          {...props}
          title={m.withPasskey()}
          action={m.usePasskey()}
          request={signInByPasskey}
        >
          {m.passkeyHint()}
        </OneTapWay>
      </Show>
      <TypedWay
        {...props}
        kind="recovery"
        title={m.withLink()}
        label={m.recoveryLink()}
        action={m.signInWithLink()}
      >
        {m.linkHint()}
      </TypedWay>
    </>
  );
}

/** Opening a link never signs in by itself: it could be someone else's, sent to take a guest's games. */
export function LinkWay(props: WayProps & { readonly link: Key }): Element {
  return (
    <OneTapWay
      {...props}
      title={props.link.kind === "code" ? m.addThisDevice() : m.getGamesBack()}
      action={m.signInHere()}
      request={(api, merge) => byKey(props.link)(api, merge)}
    >
      {m.linkWarning()}
    </OneTapWay>
  );
}

interface PanelProps extends WayProps {
  readonly title: string;
  readonly action: string;
  readonly children: Element;
}

function OneTapWay(props: PanelProps & { readonly request: Request }): Element {
  const { problem, attempt } = createAttempt();
  const signIn = (): Promise<Result<SignedIn>> => props.signIn(props.request);
  return (
    <section class="panel flow" aria-label={props.title}>
      <h2>{props.title}</h2>
      <p>{props.children}</p>
      <Problem text={problem()} />
      <button type="button" class="button primary" onClick={() => attempt(signIn)}>
        {props.action}
      </button>
    </section>
  );
}

function TypedWay(
  props: PanelProps & { readonly kind: Key["kind"]; readonly label: string },
): Element {
  const { problem, attempt } = createAttempt();
  const [text, setText] = createSecretDraft(() => `draft-${props.kind}`);

  async function signIn(): Promise<Result<SignedIn>> {
    const result = await props.signIn(byKey(keyIn(text()) ?? { kind: props.kind, text: text() }));
    if (result.ok) setText("");
    return result;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(signIn);
  }

  return (
    <form class="panel flow" aria-label={props.title} onSubmit={submit}>
      <h2>{props.title}</h2>
      <p>{props.children}</p>
      <input
        dir="ltr"
        class={["input", { "account-code-field": props.kind === "code" }]}
        aria-label={props.label}
        placeholder={
          props.kind === "code" ? m.codePattern() : `${location.host}/sign-in#recovery=…`
        }
        autocomplete="off"
        autocapitalize={props.kind === "code" ? "characters" : "none"}
        spellcheck="false"
        enterkeyhint="go"
        required
        value={text()}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Problem text={problem()} />
      <button class="button primary">{props.action}</button>
    </form>
  );
}
