import { Switch } from "../../ui/controls";
import { prefer, preferences } from "../../ui/preferences";

const SETTINGS = [
  ["singleTap", "One tap moves a card", "It goes to its best place, as with a double tap."],
  ["fourColours", "Four-colour deck", "Diamonds turn orange and clubs blue."],
  ["hintSteps", "Hints in steps", "First whether a win is left, then the card, then the move."],
] as const;

export function Settings() {
  return (
    <div>
      {SETTINGS.map(([key, label, aside]) => (
        <Switch
          key={key}
          label={label}
          aside={aside}
          on={preferences.value[key]}
          onChange={(on) => prefer({ [key]: on })}
        />
      ))}
    </div>
  );
}
