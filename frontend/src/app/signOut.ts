/**
 * Forgets the account as this page goes, since the next may never arrive. Any sooner, and other
 * tabs would read the account's games again while the server still knew it.
 */

import { NOBODY } from "../net/me";
import { rememberPlayer } from "../session/lastPlayer";
import { migrateStorage } from "../session/migrateStorage";
import { browserStorage } from "../ui/storage";

// This may be the first page that an upgraded browser opens, and only today's keys are erased.
migrateStorage(browserStorage, NOBODY);

const forget = () => rememberPlayer(browserStorage, NOBODY);

addEventListener("submit", () => addEventListener("pagehide", forget, { once: true }));
