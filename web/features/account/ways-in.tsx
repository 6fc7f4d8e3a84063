import { type Element, Show } from "solid-js";
import type { SignedIn } from "../../../shared/protocol/account.ts";
import type { Result } from "../../../shared/refusal.ts";
import { postCodeSignIn, postRecoverySignIn } from "../../net/account-api.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Problem } from "../../ui/problem.tsx";
import { type Key, keyIn } from "./links.ts";
import { passkeysWork, signInByPasskey } from "./passkeys.ts";

type Request = (merge: boolean | undefined) => Promise<Result<SignedIn>>;

interface WayProps {
  signIn(request: Request): Promise<Result<SignedIn>>;
}

function byKey({ kind, text }: Key): Request {
  return (merge) => (kind === "code" ? postCodeSignIn : postRecoverySignIn)(text, merge);
}

/** Every way of signing in that this browser has. */
export function WaysIn(props: WayProps): Element {
  return (
    <>
      <TypedWay {...props} kind="code" title="With a code" label="Code" action="Sign in with code">
        On a device where you already play, open Settings and choose Add a device.
      </TypedWay>
      <Show when={passkeysWork()}>
        <OneTapWay
          {...props}
          title="With a passkey"
          action="Use a passkey"
          request={signInByPasskey}
        >
          If you have added one, your fingerprint, face or screen lock is enough.
        </OneTapWay>
      </Show>
      <TypedWay
        {...props}
        kind="recovery"
        title="With a recovery link"
        label="Recovery link"
        action="Sign in with link"
      >
        Open the link that you saved, or paste it here.
      </TypedWay>
    </>
  );
}

/** Opening a link never signs in by itself: it could be someone else's, sent to take a guest's games. */
export function LinkWay(props: WayProps & { readonly link: Key }): Element {
  return (
    <OneTapWay
      {...props}
      title={props.link.kind === "code" ? "Add this device" : "Get your games back"}
      action="Sign in on this device"
      request={(merge) => byKey(props.link)(merge)}
    >
      This link signs you in to the account that made it. If someone else sent it, do not use it.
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
  let field: HTMLInputElement | undefined;

  function signIn(): Promise<Result<SignedIn>> {
    const text = field?.value ?? "";
    return props.signIn(byKey(keyIn(text) ?? { kind: props.kind, text }));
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
        class={["input", { "account-code-field": props.kind === "code" }]}
        aria-label={props.label}
        placeholder={props.kind === "code" ? "XXXX-XXXX" : `${location.host}/sign-in#recovery=…`}
        autocomplete="off"
        autocapitalize={props.kind === "code" ? "characters" : "none"}
        spellcheck="false"
        enterkeyhint="go"
        required
        ref={(element) => (field = element)}
      />
      <Problem text={problem()} />
      <button class="button primary">{props.action}</button>
    </form>
  );
}
