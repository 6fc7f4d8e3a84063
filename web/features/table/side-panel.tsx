import { type Element, lazy } from "solid-js";
import type { Conversation } from "../talk/conversation.ts";
import { Chat } from "../talk/chat.tsx";
import { Notes } from "../talk/notes.tsx";
import { Deferred } from "../../ui/deferred.tsx";
import { RulesInForce } from "../../ui/rules-in-force.tsx";
import { type Tab, Tabs } from "../../ui/tabs.tsx";
import { Log, type LogProps } from "./log.tsx";
import { Players } from "./players.tsx";
import { rulesAddress } from "../visit/visit.ts";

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
      return props.visit.scene.plan ? "Plan ✓" : "Plan";
    },
    content: () => (
      <Deferred>
        <Plan visit={props.visit} />
      </Deferred>
    ),
  };
  const chat: Tab = {
    get label() {
      return props.talk.unread() ? `Chat (${props.talk.unread()})` : "Chat";
    },
    content: () => <Chat visit={props.visit} talk={props.talk} />,
  };
  const notes: Tab = {
    label: "Notes",
    content: () => <Notes id={props.visit.scene.id} talk={props.talk} />,
  };
  const players: Tab = {
    label: "Players",
    content: () => <Players visit={props.visit} talk={props.talk} />,
  };
  const rules: Tab = {
    label: "Rules",
    content: () => (
      <div class="flow">
        <p>{props.visit.ui.rulebook.blurb}</p>
        <RulesInForce
          rulebook={props.visit.ui.rulebook}
          options={props.visit.scene.options}
          secondsPerMove={props.visit.scene.secondsPerMove}
        />
        <a class="button" href={rulesAddress(props.visit.scene)}>
          How to play
        </a>
        <Deferred>
          <DealSeal scene={props.visit.scene} />
        </Deferred>
      </div>
    ),
  };
  const own = (): Tab[] =>
    props.visit.scene.you === null ? [] : [...(props.withPlan ? [plan] : []), chat, notes];
  return <Tabs label="About this game" tabs={[log, ...own(), players, rules]} />;
}
