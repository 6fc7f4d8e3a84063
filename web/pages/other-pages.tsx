import { type Element, lazy } from "solid-js";
import { NotFound } from "../features/shell/fallbacks.tsx";
import { routeOf } from "../route.ts";

const BotsPage = lazy(() => import("./bots.tsx"));
const ClubPage = lazy(() => import("./club.tsx"));
const EmailPage = lazy(() => import("./email.tsx"));
const FindPage = lazy(() => import("./find.tsx"));
const LearnPage = lazy(() => import("./learn.tsx"));
const NewClubPage = lazy(() => import("./new-club.tsx"));
const NewGamePage = lazy(() => import("./new-game.tsx"));
const PeoplePage = lazy(() => import("./people.tsx"));
const PuzzlePage = lazy(() => import("./puzzle.tsx"));
const PracticePage = lazy(() => import("./practice.tsx"));
const RulesPage = lazy(() => import("./rules.tsx"));
const SettingsPage = lazy(() => import("./settings.tsx"));
const SignInPage = lazy(() => import("./sign-in.tsx"));

/** The pages that lie off the way to a move. Naming their files would cost every game a kilobyte. */
export default function OtherPage(props: {
  readonly url: URL;
  readonly fragment: string;
}): Element {
  return <>{pageAt(props.url, props.fragment)}</>;
}

function pageAt({ pathname, searchParams }: URL, fragment: string): Element {
  if (pathname === "/settings") return <SettingsPage />;
  if (pathname === "/clubs/new") return <NewClubPage />;
  if (pathname === "/bots") return <BotsPage />;
  if (pathname === "/find") return <FindPage />;
  if (pathname === "/people") return <PeoplePage />;
  if (pathname === "/puzzle") return <PuzzlePage practice={searchParams.has("practice")} />;
  if (pathname === "/practice") return <PracticePage />;
  if (pathname === "/sign-in")
    return <SignInPage next={searchParams.get("next")} fragment={fragment} />;
  const { section, name } = routeOf(pathname);
  const table = searchParams.get("table");
  switch (section) {
    case "c":
      return <ClubPage id={name} linkKey={searchParams.get("key")} />;
    case "learn":
      return <LearnPage game={name} table={table} />;
    case "new":
      return <NewGamePage game={name} table={table} />;
    case "practice":
      return <PracticePage exercise={name} />;
    case "rules":
      return <RulesPage game={name} table={table} options={searchParams.get("options")} />;
    case "email":
      return <EmailPage errand={name} />;
    default:
      return <NotFound />;
  }
}
