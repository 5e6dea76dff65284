/** The page for each address. The server reads the same addresses, and answers no others. */

import type { FunctionComponent } from "preact";
import PATHS from "../../../snowberry/pages/static/routes.json";
import { DailyPage } from "../features/daily/DailyPage";
import { DealPage } from "../features/dealing/DealPage";
import { HomePage } from "../features/home/HomePage";
import { PlayPage, type Screens } from "../features/play/PlayPage";
import { lazy } from "./lazy";
import { Masthead } from "./Masthead";

function framed<Props extends object>(Page: FunctionComponent<Props>) {
  return (props: Props) => (
    <>
      <Masthead />
      <Page {...props} />
    </>
  );
}

/** One component for both addresses, so that going between them keeps the page. */
const daily = framed(DailyPage);

/** What `/play/:id` shows for each `kind` of game that has a screen of its own. */
const SCREENS: Screens = {
  climb: lazy("ClimbScreen"),
  race: lazy("RaceOfGame"),
  puzzle: lazy("PuzzleScreen"),
};

export const PAGES = {
  home: framed(HomePage),
  play: ({ id }: { id: string }) => <PlayPage id={id} screens={SCREENS} />,
  deal: DealPage,
  replay: lazy("ReplayPage"),
  analysis: framed(lazy("AnalysisPage")),
  setUp: lazy("SetUpPage"),
  position: lazy("PositionPage"),
  challenge: framed(lazy("ChallengePage")),
  challenges: framed(lazy("ChallengesPage")),
  inbox: framed(lazy("InboxPage")),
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
  raceHistory: framed(lazy("RaceHistoryPage")),
  numbers: framed(lazy("NumbersPage")),
  statistics: framed(lazy("StatisticsPage")),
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
