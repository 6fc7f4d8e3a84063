import { type Element, lazy } from "solid-js";
import type { Conversation } from "../talk/conversation.ts";
import { Chat } from "../talk/chat.tsx";
import { Notes } from "../talk/notes.tsx";
import { Deferred } from "../ui/deferred.tsx";
import { RulesInForce } from "../ui/rules-in-force.tsx";
import { type Tab, Tabs } from "../ui/tabs.tsx";
import { Log, type LogProps } from "./log.tsx";
import { Players } from "./players.tsx";
import { rulesAddress } from "./sitting.ts";

const DealSeal = lazy(() => import("../proof/deal-seal.tsx"));
const Plan = lazy(() => import("./plan.tsx"));

export interface SidePanelProps extends LogProps {
  readonly talk: Conversation;
  /** A phone gives the plan a sheet of its own. */
  readonly withPlan: boolean;
}

/** Everything beside the board: a column on a desktop, a sheet on a phone. */
export default function SidePanel(props: SidePanelProps): Element {
  const log: Tab = { label: "Log", content: () => <Log {...props} /> };
  const plan: Tab = {
    get label() {
      return props.sitting.scene.plan ? "Plan ✓" : "Plan";
    },
    content: () => (
      <Deferred>
        <Plan sitting={props.sitting} />
      </Deferred>
    ),
  };
  const chat: Tab = {
    get label() {
      return props.talk.unread() ? `Chat (${props.talk.unread()})` : "Chat";
    },
    content: () => <Chat sitting={props.sitting} talk={props.talk} />,
  };
  const notes: Tab = {
    label: "Notes",
    content: () => <Notes id={props.sitting.scene.id} talk={props.talk} />,
  };
  const players: Tab = {
    label: "Players",
    content: () => <Players sitting={props.sitting} talk={props.talk} />,
  };
  const rules: Tab = {
    label: "Rules",
    content: () => (
      <div class="flow">
        <p>{props.sitting.ui.rulebook.blurb}</p>
        <RulesInForce
          rulebook={props.sitting.ui.rulebook}
          options={props.sitting.scene.options}
          secondsPerMove={props.sitting.scene.secondsPerMove}
        />
        <a class="button" href={rulesAddress(props.sitting.scene)}>
          How to play
        </a>
        <Deferred>
          <DealSeal scene={props.sitting.scene} />
        </Deferred>
      </div>
    ),
  };
  const own = (): Tab[] =>
    props.sitting.scene.you === null ? [] : [...(props.withPlan ? [plan] : []), chat, notes];
  return <Tabs label="About this game" tabs={[log, ...own(), players, rules]} />;
}
