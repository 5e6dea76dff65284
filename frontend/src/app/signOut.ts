/** Forgets the account as the form is sent, since the page after it may never arrive. */

import { NOBODY } from "../net/me";
import { rememberPlayer } from "../session/lastPlayer";
import { browserStorage } from "../ui/storage";

addEventListener("submit", () => rememberPlayer(browserStorage, NOBODY));
