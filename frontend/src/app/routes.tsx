/** The page for each address. The server reads the same addresses, and answers no others. */

import type { FunctionComponent } from "preact";
import PATHS from "../../../snowberry/pages/static/routes.json";
import { DailyPage } from "../features/daily/DailyPage";
import { DealPage } from "../features/dealing/DealPage";
import { HomePage } from "../features/home/HomePage";
import { lazyFrom } from "../features/loading/lazy";
import { PlayPage } from "../features/play/PlayPage";
import { LanguageLink } from "../ui/LanguageLink";
import { Redirect } from "../ui/Redirect";
import { Masthead } from "./Masthead";

const lazy = lazyFrom(() => import("./lazyPages"));

function framed<Props extends object>(Page: FunctionComponent<Props>) {
  return (props: Props) => (
    <>
      <Masthead />
      <Page {...props} />
      <footer class="page-foot">
        <LanguageLink />
      </footer>
    </>
  );
}

const movedTo = (address: string) => () => <Redirect to={address} />;

/** Both addresses share one component, so that going between them keeps the page. */
const daily = framed(DailyPage);

export const PAGES = {
  home: framed(HomePage),
  play: PlayPage,
  deal: DealPage,
  replay: lazy("ReplayPage"),
  analysis: framed(lazy("AnalysisPage")),
  setUp: lazy("SetUpPage"),
  position: lazy("PositionPage"),
  challenge: framed(lazy("ChallengePage")),
  challenges: movedTo("/history?kind=sent"),
  inbox: framed(lazy("InboxPage")),
  check: framed(lazy("CheckPage")),
  desk: framed(lazy("DeskPage")),
  case: lazy("CasePage"),
  today: daily,
  day: daily,
  dayLine: lazy("DayLinePage"),
  calendar: framed(lazy("CalendarPage")),
  standings: framed(lazy("StandingsPage")),
  climb: framed(lazy("ClimbPage")),
  leagues: framed(lazy("LeaguesPage")),
  league: framed(lazy("LeaguePage")),
  join: framed(lazy("JoinPage")),
  races: framed(lazy("RacesPage")),
  race: framed(lazy("RacePage")),
  raceWatch: lazy("WatchPage"),
  raceCompare: lazy("ComparePage"),
  history: framed(lazy("HistoryPage")),
  raceHistory: movedTo("/history?kind=race"),
  tries: framed(lazy("TriesPage")),
  numbers: framed(lazy("NumbersPage")),
  progress: framed(lazy("ProgressPage")),
  statistics: () => <Redirect to={`/progress${location.search}`} />,
  account: framed(lazy("AccountPage")),
  profile: framed(lazy("ProfilePage")),
  learn: framed(lazy("LearnPage")),
  lesson: lazy("LessonPage"),
  puzzles: framed(lazy("PuzzlesPage")),
  nextPuzzle: lazy("NextPuzzle"),
  help: framed(lazy("HelpPage")),
} satisfies Record<keyof typeof PATHS, unknown>;

export const ROUTES = Object.entries(PATHS).map(([name, path]) => ({
  path,
  component: PAGES[name as keyof typeof PATHS] as FunctionComponent,
}));
