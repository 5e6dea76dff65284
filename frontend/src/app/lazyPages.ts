/** The pages that the first deal does not need. They are fetched together, when one is opened. */

export { AccountPage } from "../features/account/AccountPage";
export { AnalysisPage } from "../features/analysis/AnalysisPage";
export { PositionPage } from "../features/analysis/PositionPage";
export { SetUpPage } from "../features/analysis/SetUpPage";
export { ChallengePage } from "../features/challenges/ChallengePage";
export { ChallengesPage } from "../features/challenges/ChallengesPage";
export { ClimbPage } from "../features/climbs/ClimbPage";
export { ClimbScreen } from "../features/climbs/ClimbScreen";
export { CalendarPage } from "../features/daily/CalendarPage";
export { DayLinePage } from "../features/daily/DayLinePage";
export { StandingsPage } from "../features/daily/Standings";
export { HelpPage } from "../features/help/HelpPage";
export { HistoryPage } from "../features/history/HistoryPage";
export { NumbersPage } from "../features/history/NumbersPage";
export { InboxPage } from "../features/inbox/InboxPage";
export { JoinPage } from "../features/leagues/JoinPage";
export { LeaguePage } from "../features/leagues/LeaguePage";
export { LeaguesPage } from "../features/leagues/LeaguesPage";
export { LearnPage } from "../features/lessons/LearnPage";
export { LessonPage } from "../features/lessons/LessonPage";
export { ProfilePage } from "../features/profiles/ProfilePage";
export { ReplayPage } from "../features/replay/ReplayPage";
export { StatisticsPage } from "../features/statistics/StatisticsPage";
