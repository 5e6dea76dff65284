import { CardFace } from "../../table/CardFace";
import { nameOf } from "../../words/cards";
import { PreferenceSwitch } from "./PreferenceSwitch";
import "./deck-settings.css";

/** Every suit, and each kind of face. */
const SAMPLE = ["KS", "QH", "JC", "TD", "AS"];

export function DeckSettings() {
  return (
    <>
      <div
        class="deck-preview"
        role="img"
        aria-label={`Your deck: ${SAMPLE.map(nameOf).join(", ")}`}
      >
        {SAMPLE.map((card) => (
          <CardFace key={card} card={card} compact />
        ))}
      </div>
      <PreferenceSwitch
        name="largePrint"
        label="Large-print deck"
        aside="Ranks and suits as large as will fit."
      />
      <PreferenceSwitch
        name="highContrast"
        label="High-contrast deck"
        aside="Darker ink, and hollow red suits."
      />
      <PreferenceSwitch
        name="fourColours"
        label="Four-colour deck"
        aside="Diamonds turn orange and clubs blue."
      />
    </>
  );
}
