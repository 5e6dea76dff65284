import { Check } from "lucide-preact";
import { prefer, preferences } from "../../ui/preferences";
import { phrase, t } from "../../words/messages";
import { PreferenceSwitch } from "./PreferenceSwitch";
import "../../table/blanket.css";
import "./cabin-settings.css";

/** Each blanket is woven in table/blanket.css. */
const BLANKETS = {
  plaid: phrase("Plaid"),
  check: phrase("Red check"),
  knit: phrase("Knitted"),
  plain: phrase("Plain"),
};

export function CabinSettings() {
  return (
    <>
      <fieldset class="blankets">
        <legend>{t("Blanket")}</legend>
        {Object.entries(BLANKETS).map(([blanket, name]) => (
          <label key={blanket}>
            <input
              type="radio"
              name="blanket"
              data-blanket={blanket}
              checked={preferences.value.blanket === blanket}
              onChange={() => prefer({ blanket })}
            />
            <Check />
            {t(name)}
          </label>
        ))}
      </fieldset>
      <PreferenceSwitch name="cabinMoves" label={t("Flickering fire and falling snow")} />
      <PreferenceSwitch name="sound" label={t("Card sounds")} />
      <PreferenceSwitch name="fireSound" label={t("Crackling fire")} />
    </>
  );
}
