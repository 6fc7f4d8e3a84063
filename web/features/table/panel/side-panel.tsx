import { type Element, lazy } from "solid-js";
import type { Talk } from "../../../client/index.ts";
import { Deferred } from "../../../ui/deferred.tsx";
import { type Tab, Tabs } from "../../../ui/tabs.tsx";
import type { Panel } from "../status-line.tsx";
import { Log, type LogProps } from "./log.tsx";
import * as m from "./messages.ts";

const Rules = lazy(() => import("./rules.tsx"));
const Chat = lazy(() => import("../../talk/chat.tsx"));
const Notes = lazy(() => import("../../talk/notes.tsx"));
const Players = lazy(() => import("./players.tsx"));
const Plan = lazy(() => import("./plan.tsx"));

interface SidePanelProps extends LogProps {
  readonly talk: Talk;
  /** A phone gives the plan a sheet of its own. */
  readonly withPlan: boolean;
  /** What the player last asked to see. */
  readonly wanted: { readonly panel: Panel } | null;
}

/** Everything beside the board: a column on a desktop, a sheet on a phone. */
export default function SidePanel(props: SidePanelProps): Element {
  const log: Tab = {
    label: m.log(),
    content: () => (
      <Log
        visit={props.visit}
        missed={props.missed}
        summary={props.summary}
        describe={props.describe}
      />
    ),
  };
  const plan: Tab = {
    get label() {
      return props.visit.scene.planPlays
        ? m.planPlays()
        : props.visit.scene.plan
          ? m.planWaits()
          : m.plan();
    },
    content: () => (
      <Deferred>
        <Plan visit={props.visit} />
      </Deferred>
    ),
  };
  const chat: Tab = {
    get label() {
      return props.talk.unread() ? m.chatUnread({ count: props.talk.unread() }) : m.chat();
    },
    content: () => (
      <Deferred>
        <Chat visit={props.visit} />
      </Deferred>
    ),
  };
  const notes: Tab = {
    label: m.notes(),
    content: () => (
      <Deferred>
        <Notes talk={props.talk} />
      </Deferred>
    ),
  };
  const players: Tab = {
    label: m.players(),
    content: () => (
      <Deferred>
        <Players visit={props.visit} talk={props.talk} />
      </Deferred>
    ),
  };
  const rules: Tab = {
    label: m.rules(),
    content: () => (
      <Deferred>
        <Rules visit={props.visit} />
      </Deferred>
    ),
  };
  const own = (): Tab[] =>
    props.visit.scene.you === null ? [] : [...(props.withPlan ? [plan] : []), chat, notes];
  return (
    <Tabs
      label={m.about()}
      tabs={[log, ...own(), players, rules]}
      turnTo={{ tab: props.wanted?.panel === "chat" ? (props.withPlan ? 2 : 1) : 0 }}
    />
  );
}
