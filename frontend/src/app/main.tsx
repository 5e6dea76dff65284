// First, so that a feature’s styles come after those that every page shares.
import "./cabin";
import "../ui/content.css";
import "./start-screen.css";
import { render } from "preact";
import { sendProgressWhenAhead } from "../features/lessons/progress";
import { prepareForOffline } from "../features/offline/connection";
import { followAccount } from "../features/settings/followAccount";
import { followZone } from "../features/settings/followZone";
import { me } from "../net/me";
import { migrateStorage } from "../session/migrateStorage";
import { surviveTranslators } from "../ui/pageTranslators";
import { browserStorage } from "../ui/storage";
import { ignoreStrayTaps } from "../ui/strayTaps";
import { App } from "./App";
import "./fireSound";
import "./ways";

try {
  decodeURIComponent(location.pathname);
} catch {
  // A link was cut short inside a letter, and the router would throw on it.
  history.replaceState(null, "", location.pathname.replaceAll("%", "%25"));
}
migrateStorage(browserStorage, me.value);
ignoreStrayTaps();
prepareForOffline();
followAccount();
followZone();
sendProgressWhenAhead();
const root = document.getElementById("app") as HTMLElement;
render(<App />, root);
surviveTranslators(root);
