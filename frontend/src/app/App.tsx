import { useEffect, useState } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso";
import { GuestGames } from "../features/account/GuestGames";
import { DealerDialog } from "../features/dealing/DealerDialog";
import { sendUnsent } from "../session/browser";
import { PAGES, ROUTES } from "./routes";

/** Links to anything else are the server's to answer. */
const OWN_LINKS = /^\/(?!accounts\/|admin\/|api\/)/;

const isOnTheTable = (game: string) => location.pathname.includes(`/play/${game}`);

export function App() {
  // Pages start afresh if unsent moves from an earlier visit turn out to change what they show.
  const [resent, setResent] = useState(0);
  useEffect(() => void sendUnsent(isOnTheTable).then(setResent), []);
  return (
    <LocationProvider scope={OWN_LINKS}>
      <Router key={resent}>
        {ROUTES.map(({ path, component }) => (
          <Route key={path} path={path} component={component} />
        ))}
        <Route default component={PAGES.home} />
      </Router>
      <DealerDialog />
      <GuestGames />
    </LocationProvider>
  );
}
