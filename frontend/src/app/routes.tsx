/** The page for each address. The server reads the same addresses, and answers no others. */

import type { FunctionComponent } from "preact";
import PATHS from "../../../snowberry/pages/static/routes.json";
import { ProfilePage } from "../features/account/ProfilePage";
import { ChallengePage } from "../features/challenges/ChallengePage";
import { CalendarPage } from "../features/daily/CalendarPage";
import { DailyPage } from "../features/daily/DailyPage";
import { DayLinePage } from "../features/daily/DayLinePage";
import { StandingsPage } from "../features/daily/Standings";
import { DealPage } from "../features/dealing/DealPage";
import { HelpPage } from "../features/help/HelpPage";
import { HistoryPage } from "../features/history/HistoryPage";
import { NumbersPage } from "../features/history/NumbersPage";
import { HomePage } from "../features/home/HomePage";
import { JoinPage } from "../features/leagues/JoinPage";
import { LeaguePage } from "../features/leagues/LeaguePage";
import { LeaguesPage } from "../features/leagues/LeaguesPage";
import { PlayPage } from "../features/play/PlayPage";
import { ReplayPage } from "../features/replay/ReplayPage";
import { StatisticsPage } from "../features/statistics/StatisticsPage";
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

export const PAGES = {
  home: framed(HomePage),
  play: PlayPage,
  deal: DealPage,
  replay: ReplayPage,
  challenge: framed(ChallengePage),
  today: daily,
  day: daily,
  dayLine: DayLinePage,
  calendar: framed(CalendarPage),
  standings: framed(StandingsPage),
  leagues: framed(LeaguesPage),
  league: framed(LeaguePage),
  join: framed(JoinPage),
  history: framed(HistoryPage),
  numbers: framed(NumbersPage),
  statistics: framed(StatisticsPage),
  profile: framed(ProfilePage),
  help: framed(HelpPage),
} satisfies Record<keyof typeof PATHS, unknown>;

export const ROUTES = Object.entries(PATHS).map(([name, path]) => ({
  path,
  component: PAGES[name as keyof typeof PATHS] as FunctionComponent,
}));
