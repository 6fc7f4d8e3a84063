import { type Element, Show } from "solid-js";
import type { ClubView } from "../../../../shared/protocol/club.ts";
import {
  deleteClubWebhook,
  patchClubWebhook,
  putClubWebhook,
  testClubWebhook,
} from "../../../client/club/webhook.ts";
import { useClient } from "../../../client/index.ts";
import { Choice } from "../../../ui/choice.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { createChannelRequests } from "../../push/channel.ts";
import { WebhookControls, webhookInWords } from "../../push/webhook-controls.tsx";
import type { ClubVisit } from "../visit.ts";
import * as m from "./webhook.messages.ts";

/** The club's one webhook, for an organiser. */
export function WebhookTools(props: { readonly visit: ClubVisit }): Element {
  const { api } = useClient();
  const club = (): ClubView => props.visit.club;
  const requests = createChannelRequests(() => props.visit.connection.refresh());

  function chooseHoldUps(holdUps: boolean): void {
    const { id } = club();
    void requests.run(() => patchClubWebhook(api, id, holdUps));
  }

  return (
    <section class="flow" aria-label={m.title()}>
      <h3>{m.title()}</h3>
      <p class="hint">{m.about()}</p>
      <p class={{ problem: club().webhook?.failing === true }} role="status">
        {webhookInWords(club().webhook)}
      </p>
      <WebhookControls
        webhook={club().webhook}
        requests={requests}
        draftKey={`club-webhook:${club().id}`}
        caution={m.caution()}
        save={(setting) => putClubWebhook(api, club().id, setting)}
        test={() => testClubWebhook(api, club().id)}
        remove={() => deleteClubWebhook(api, club().id)}
      />
      <Show when={club().webhook}>
        {(webhook) => (
          <Choice<boolean>
            label={m.holdUps()}
            hint={m.holdUpsHint()}
            choices={[
              { value: false, label: m.sayNothing() },
              { value: true, label: m.nameThem() },
            ]}
            value={webhook().holdUps}
            onChange={chooseHoldUps}
          />
        )}
      </Show>
      <Problem text={requests.problem()} />
    </section>
  );
}
