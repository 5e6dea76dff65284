import { PreferenceSwitch } from "./PreferenceSwitch";

export function DeckSettings() {
  return (
    <PreferenceSwitch
      name="fourColours"
      label="Four-colour deck"
      aside="Diamonds turn orange and clubs blue."
    />
  );
}
