import { useEffect, useState } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso";
import { ChallengePage } from "./pages/ChallengePage";
import { CalendarPage } from "./pages/daily/CalendarPage";
import { DailyPage } from "./pages/daily/DailyPage";
import { StandingsPage } from "./pages/daily/Standings";
import { GuestGames } from "./pages/GuestGames";
import { HelpText } from "./pages/HelpText";
import { HistoryPage } from "./pages/HistoryPage";
import { Home } from "./pages/Home";
import { JoinPage } from "./pages/leagues/JoinPage";
import { LeaguePage } from "./pages/leagues/LeaguePage";
import { LeaguesPage } from "./pages/leagues/LeaguesPage";
import { Page } from "./pages/Page";
import { ProfilePage } from "./pages/ProfilePage";
import { StatsPage } from "./pages/StatsPage";
import { DayLinePage, DealPage, PlayPage, ReplayPage } from "./pages/tables";
import { DealerDialog } from "./play/DealerDialog";
import { sendUnsent } from "./session/browser";

/** Links to anything else are the server's to answer. */
const OWN_LINKS = /^\/(?!accounts\/|admin\/|api\/)/;

const isOnTheTable = (game: string) => location.pathname.includes(`/play/${game}`);

function HelpPage() {
  return (
    <Page title="Help" narrow>
      <section class="panel">
        <h1>Help</h1>
        <HelpText />
      </section>
    </Page>
  );
}

export function App() {
  // Pages start afresh if unsent moves from an earlier visit turn out to change what they show.
  const [resent, setResent] = useState(0);
  useEffect(() => void sendUnsent(isOnTheTable).then(setResent), []);
  return (
    <LocationProvider scope={OWN_LINKS}>
      <Router key={resent}>
        <Route path="/play/:id" component={PlayPage} />
        <Route path="/deal/:id" component={DealPage} />
        <Route path="/replay/:id" component={ReplayPage} />
        <Route path="/challenge/:id" component={ChallengePage} />
        <Route path="/daily/:date?" component={DailyPage} />
        <Route path="/daily/:date/:line" component={DayLinePage} />
        <Route path="/calendar" component={CalendarPage} />
        <Route path="/standings" component={StandingsPage} />
        <Route path="/leagues" component={LeaguesPage} />
        <Route path="/leagues/:id" component={LeaguePage} />
        <Route path="/join/:token" component={JoinPage} />
        <Route path="/history" component={HistoryPage} />
        <Route path="/stats" component={StatsPage} />
        <Route path="/profile" component={ProfilePage} />
        <Route path="/help" component={HelpPage} />
        <Route default component={Home} />
      </Router>
      <DealerDialog />
      <GuestGames />
    </LocationProvider>
  );
}
