import { PreferenceSwitch } from "./PreferenceSwitch";

export function PlaySettings() {
  return (
    <>
      <PreferenceSwitch
        name="singleTap"
        label="One tap moves a card"
        aside="It goes to its best place, as with a double tap."
      />
      <PreferenceSwitch
        name="hintSteps"
        label="Hints in steps"
        aside="First what to work on, then the card, then the move."
      />
      <PreferenceSwitch
        name="shortcuts"
        label="Letter and number keys"
        aside="Turn them off if you dictate, or press them by accident."
      />
    </>
  );
}
