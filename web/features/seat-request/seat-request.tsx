import { createSignal, type Element, Match, Show, Switch } from "solid-js";
import type { Result } from "../../../shared/refusal.ts";
import { useClient } from "../../client/index.ts";
import { navigate } from "../../ui/navigation.ts";
import { PushOffer } from "../push/push-offer.tsx";
import { NameForm } from "../shell/name-form.tsx";
import { OwnBrowser } from "../shell/own-browser.tsx";
import { takeAction } from "../visit/take-action.ts";
import type { Visit } from "../visit/visit.ts";
import * as m from "./messages.ts";

/** What a visitor can do at a table with no seat for them: wait for one, or start another like it. */
export default function SeatRequest(props: { readonly visit: Visit }): Element {
  const { api } = useClient();
  const [starting, setStarting] = createSignal(false);

  async function startAnother(): Promise<Result<unknown>> {
    const { game, seats, options, secondsPerMove, bankSeconds, autoStart } = props.visit.scene;
    const terms = { options, secondsPerMove, bankSeconds, autoStart, readyCheck: true };
    const result = await api.postGame({ game, seats: seats.length, ...terms });
    if (result.ok) navigate(`/g/${result.value.id}`);
    return result;
  }

  return (
    <div class="flow">
      <OwnBrowser />
      <Show when={starting()} fallback={<Request visit={props.visit} />}>
        <NameForm action={m.create()} onSubmit={startAnother}>
          <p>{m.anotherTerms()}</p>
        </NameForm>
      </Show>
      <button type="button" class="button wide" onClick={() => setStarting(!starting())}>
        {starting() ? m.goBack() : m.another()}
      </button>
    </div>
  );
}

function Request(props: { readonly visit: Visit }): Element {
  return (
    <Switch
      fallback={
        <NameForm action={m.ask()} onSubmit={() => props.visit.connection.act("ask-seat", {})}>
          <p>{props.visit.scene.status === "open" ? m.askInLobby() : m.askInPlay()}</p>
        </NameForm>
      }
    >
      <Match when={props.visit.scene.organised}>
        <p>{m.seatsFixed()}</p>
      </Match>
      <Match when={props.visit.scene.keptOut}>
        <p>{m.keptOut()}</p>
      </Match>
      <Match when={props.visit.scene.yourRequest?.key}>
        {(key) => (
          <NameForm
            action={m.take()}
            onSubmit={() => props.visit.connection.act("take-over", { key: key() })}
          >
            <p>{m.offered()}</p>
          </NameForm>
        )}
      </Match>
      <Match when={props.visit.scene.yourRequest}>
        <p role="status">{m.asked({ others: (props.visit.scene.seatRequests?.count ?? 1) - 1 })}</p>
        <PushOffer />
        <button
          type="button"
          class="button wide"
          onClick={() => takeAction(props.visit, "unask-seat", {})}
        >
          {m.withdraw()}
        </button>
      </Match>
    </Switch>
  );
}
