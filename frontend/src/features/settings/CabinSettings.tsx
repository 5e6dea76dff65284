import { Check } from "lucide-preact";
import { prefer, preferences } from "../../ui/preferences";
import { PreferenceSwitch } from "./PreferenceSwitch";
import "../../table/blanket.css";
import "./cabin-settings.css";

/** Each is woven in table/blanket.css. */
const BLANKETS = { plaid: "Plaid", check: "Red check", knit: "Knitted", plain: "Plain" };

export function CabinSettings() {
  return (
    <>
      <fieldset class="blankets">
        <legend>Blanket</legend>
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
            {name}
          </label>
        ))}
      </fieldset>
      <PreferenceSwitch name="cabinMoves" label="Flickering fire and falling snow" />
      <PreferenceSwitch name="sound" label="Card sounds" />
      <PreferenceSwitch name="fireSound" label="Crackling fire" />
    </>
  );
}
