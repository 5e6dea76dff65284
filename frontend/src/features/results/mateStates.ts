import type { Shapes } from "../../net/types";
import { phrase, t } from "../../words/messages";

type State = Exclude<Shapes["MemberDay"]["state"], "ranked">;

const STATES = {
  assisted: phrase("Won with help"),
  unranked: phrase("Won"),
  held: phrase("Won, being checked"),
  late: phrase("Won late"),
  removed: phrase("Removed"),
  playing: phrase("Playing now"),
  unfinished: phrase("Unfinished"),
  resigned: phrase("Resigned"),
  absent: phrase("Not yet"),
};

/** Says where a mate is with a day's deal, if they have no ranked win. */
export const stateWords = (state: State, isOver: boolean): string =>
  state === "absent" && isOver ? t("Did not play") : t(STATES[state]);
