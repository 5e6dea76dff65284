import { t } from "../../words/messages";
import { PreferenceSwitch } from "./PreferenceSwitch";

export function PlaySettings() {
  return (
    <>
      <PreferenceSwitch
        name="singleTap"
        label={t("One tap moves a card")}
        aside={t("It goes to its best place, as with a double tap.")}
      />
      <PreferenceSwitch
        name="hintSteps"
        label={t("Hints in steps")}
        aside={t("First what to work on, then the card, then the move.")}
      />
      <PreferenceSwitch
        name="shortcuts"
        label={t("Letter and number keys")}
        aside={t("Turn them off if you dictate, or press them by accident.")}
      />
    </>
  );
}
