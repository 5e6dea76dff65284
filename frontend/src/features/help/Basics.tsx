/** These sections tell what a beginner needs, with pictures. */

import { t } from "../../words/messages";
import { Picture, SetUpPicture } from "./pictures";

export function Rules() {
  return (
    <>
      <details open>
        <summary>{t("The rules")}</summary>
        <p>
          {t(
            "One pack is dealt face up into eight columns: four of seven cards, and four of six. Above them are four free cells and four foundations, all empty.",
          )}
        </p>
        <SetUpPicture />
        <p>{t("Bring all 52 cards home to the foundations, each suit from ace to king.")}</p>
        <Picture
          of={[
            {
              cards: "AH 2H 3H 4H",
              caption: t("Hearts go home in this order, up to the king"),
              isAcross: true,
            },
          ]}
        />
        <p>
          {t(
            "The last card of a column, or a card in a cell, can go onto a card one rank higher and of the other colour, into an empty column, or into an empty cell. A cell holds one card. For a harder game, choose Fewer cells in the table’s menu.",
          )}
        </p>
        <Picture
          of={[
            { cards: "7S 6H", caption: t("Fits"), isRight: true },
            { cards: "7D 6H", caption: t("Same colour"), isRight: false },
            { cards: "7S 5H", caption: t("Skips a rank"), isRight: false },
          ]}
        />
        <p>
          {t(
            "Cards that nothing could still need go home by themselves. That is not counted as a move, and undo brings them back.",
          )}
        </p>
      </details>
      <details>
        <summary>{t("How many cards move at once")}</summary>
        <p>
          {t(
            "A run is cards in falling order and alternating colours. Count your free cells and add one, then double that for each empty column: so many cards can move together. An empty column that you are moving into does not count.",
          )}
        </p>
        <Picture
          of={[
            { cards: "9H 8S", caption: t("1 cell: 2 cards") },
            { cards: "9H 8S 7D", caption: t("2 cells: 3 cards") },
            { cards: "9H 8S 7D 6C", caption: t("3 cells: 4 cards") },
          ]}
        />
        <p>
          {t(
            "With one free cell and two empty columns, eight cards can move onto a card, and four into an empty column. The line under the cells does this sum for you.",
          )}
        </p>
      </details>
    </>
  );
}

export function Advice() {
  return (
    <details>
      <summary>{t("How to win more often")}</summary>
      <ul class="points">
        <li>{t("Before you move, find the aces and twos, and plan to dig them out.")}</li>
        <li>{t("Park a card only when you can see how it will leave its cell.")}</li>
        <li>
          {t(
            "An empty column is worth more than a cell. Fill it with a high card, which you can build on.",
          )}
        </li>
        <li>{t("Do not hurry cards home: a red 5 may still have to carry a black 4.")}</li>
        <li>
          {t(
            "Build long runs. They keep many cards in one column, and in the order that they go home. Start from a high card, and never over a low one that you will soon need.",
          )}
        </li>
      </ul>
      <Picture
        of={[
          { cards: "KS QH JC TD", caption: t("Never has to move"), isRight: true },
          { cards: "AD QH JC TD", caption: t("Buries an ace"), isRight: false },
        ]}
      />
    </details>
  );
}
