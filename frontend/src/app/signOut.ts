/**
 * Forgets the account as this page goes, since the next may never arrive. Any sooner, and other
 * tabs would read the account's games again while the server still knew it.
 */

import { NOBODY } from "../net/me";
import { rememberPlayer } from "../session/lastPlayer";
import { browserStorage } from "../ui/storage";

const forget = () => rememberPlayer(browserStorage, NOBODY);

addEventListener("submit", () => addEventListener("pagehide", forget, { once: true }));
