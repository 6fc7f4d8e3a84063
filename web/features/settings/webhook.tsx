import type { Element } from "solid-js";
import type { AccountView } from "../../../shared/protocol/account.ts";
import { deleteWebhook, postWebhookTest, putWebhook } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";
import { createChannelRequests } from "../push/channel.ts";
import * as m from "./notifications.messages.ts";
import { Section } from "./section.tsx";
import { WebhookControls, webhookInWords } from "../push/webhook-controls.tsx";

export function WebhookSection(props: Pick<AccountView, "webhook">): Element {
  const client = useClient();
  const requests = createChannelRequests();
  return (
    <Section
      id="webhook"
      title={m.webhook()}
      standing={webhookInWords(props.webhook)}
      failing={props.webhook?.failing}
      problem={requests.problem()}
    >
      <p>{m.aboutWebhooks()}</p>
      <WebhookControls
        webhook={props.webhook}
        requests={requests}
        draftKey="draft-webhook"
        caution={m.choosePrivate()}
        save={(setting) => putWebhook(client.api, setting)}
        test={() => postWebhookTest(client.api)}
        remove={() => deleteWebhook(client.api)}
      />
    </Section>
  );
}
