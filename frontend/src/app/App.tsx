import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso";
import { GuestGames } from "../features/account/GuestGames";
import { SignedOut } from "../features/account/SignedOut";
import { DealerDialog } from "../features/dealing/DealerDialog";
import { outdated } from "../features/offline/connection";
import { UnreachedPage } from "../features/offline/UnreachedPage";
import { me } from "../net/me";
import { LoadedScreen } from "../ui/LoadedScreen";
import { isVisitor } from "../ui/site";
import { t } from "../words/messages";
import { PAGES, ROUTES } from "./routes";

/** Links to anything else are the server's to answer. */
const OWN_LINKS = /^\/(?!accounts\/|admin\/|api\/|host\/|privacy)/;
const VISITORS_LINKS = /^\/races\/./;

export function App() {
  // A page that cannot be drawn would otherwise be blank. With the router gone, a link loads afresh.
  const [fault] = useErrorBoundary((error) => reportError(error));
  if (fault) {
    const problem = { message: t("Something went wrong. Reload the page."), isPassing: true };
    const from = { problem, reload: () => location.reload() };
    return <LoadedScreen from={from}>{() => null}</LoadedScreen>;
  }
  return (
    <LocationProvider scope={isVisitor(me.value) ? VISITORS_LINKS : OWN_LINKS}>
      <Router key={outdated.value}>
        {ROUTES.map(({ path, component }) => (
          <Route key={path} path={path} component={component} />
        ))}
        <Route path="/accounts/*" component={UnreachedPage} />
        <Route default component={PAGES.home} />
      </Router>
      <DealerDialog />
      <GuestGames />
      <SignedOut />
    </LocationProvider>
  );
}
