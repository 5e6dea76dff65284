import { CardFace } from "../../table/CardFace";
import { courtLetters, nameOf } from "../../words/cards";
import { t } from "../../words/messages";
import { PreferenceSwitch } from "./PreferenceSwitch";
import "./deck-settings.css";

/** The sample has every suit, and each sort of face. */
const SAMPLE = ["KS", "QH", "JC", "TD", "AS"];

export function DeckSettings() {
  const letters = Object.values(courtLetters()).join(", ");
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
      {letters !== "J, Q, K" && (
        <PreferenceSwitch
          name="localCourts"
          label={t("Court cards show {letters}", { letters })}
          aside={t("A board that you type or paste always uses J, Q and K.")}
        />
      )}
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
