import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "@solidjs/web";
import { App } from "./app.tsx";
import { followLinks } from "./ui/navigation.ts";
import { sendOutbox } from "./net/postman.ts";
import { refreshSession, startSession } from "./net/session.ts";
import { followDeployments } from "./features/shell/deployments.ts";
import { onWake } from "./net/wake.ts";
import { startServiceWorker } from "./features/push/subscription.ts";
import { ignoreSecondTaps } from "./ui/second-tap.ts";
import { surviveTranslators } from "./ui/translator.ts";

function catchUp(): void {
  void refreshSession();
  void sendOutbox();
}

followLinks();
ignoreSecondTaps();
surviveTranslators();
followDeployments();
startServiceWorker(catchUp);
onWake(catchUp);
startSession();
void sendOutbox();
render(() => <App />, document.body);
