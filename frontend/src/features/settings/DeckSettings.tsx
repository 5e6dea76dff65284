import { CardFace } from "../../table/CardFace";
import { nameOf } from "../../words/cards";
import { t } from "../../words/messages";
import { PreferenceSwitch } from "./PreferenceSwitch";
import "./deck-settings.css";

/** The sample has every suit, and each sort of face. */
const SAMPLE = ["KS", "QH", "JC", "TD", "AS"];

export function DeckSettings() {
  return (
    <>
      <div
        class="deck-preview"
        role="img"
        aria-label={t("Your deck: {cards}", { cards: SAMPLE.map(nameOf).join(", ") })}
      >
        {SAMPLE.map((card) => (
          <CardFace key={card} card={card} compact />
        ))}
      </div>
      <PreferenceSwitch
        name="largePrint"
        label={t("Large-print deck")}
        aside={t("Ranks and suits as large as will fit.")}
      />
      <PreferenceSwitch
        name="highContrast"
        label={t("High-contrast deck")}
        aside={t("Darker ink, and hollow red suits.")}
      />
      <PreferenceSwitch
        name="fourColours"
        label={t("Four-colour deck")}
        aside={t("Diamonds turn orange and clubs blue.")}
      />
    </>
  );
}
