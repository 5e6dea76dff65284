import { type Phrase, phrase, t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
import { Advice, Rules } from "./Basics";
import "./help.css";

const KEYS: [keys: string | Phrase, meaning: Phrase][] = [
  [
    phrase("Arrows"),
    phrase(
      "Move among cells, foundations and columns. In a column, Up and Down choose how many cards to take.",
    ),
  ],
  [phrase("Enter, Space"), phrase("Pick up, and put down. On a foundation, find its next card.")],
  [phrase("1 to 8"), phrase("Pick up from a column, or drop on it.")],
  [
    phrase("Q, W, E, R", { context: "keys: A, Z, E, R also work, for AZERTY" }),
    phrase("The same for the free cells, from left to right."),
  ],
  ["C", phrase("Park the card in a free cell.")],
  ["F", phrase("Send the card home.")],
  ["Escape", phrase("Put the card back.")],
  ["U, Ctrl+Z", phrase("Undo. Ctrl+Shift+Z redoes. Use Cmd on a Mac.")],
  ["H", phrase("Ask for a hint.")],
  ["N, F2", phrase("Start a new deal.")],
  ["N, S, T", phrase("After a puzzle: go to the next, see the solution, or try again.")],
];

export function HelpText() {
  return (
    <div>
      <p class="to-lessons">
        {rich("New to FreeCell? The {link}lessons{/link} teach it by playing.", {
          link: linkTo("/learn"),
        })}
      </p>
      <Rules />
      <Advice />
      <details>
        <summary>{t("Controls")}</summary>
        <p>
          {t(
            "Drag a card or a run, or tap it and then tap its place. A dot marks each place it can go. Tap a card that it cannot go on, and you pick that one up instead.",
          )}
        </p>
        <p>
          {t(
            "A double tap sends a card to its best place, and a setting makes one tap do that. A right click sends it home.",
          )}
        </p>
        <p>
          {t(
            "With no card in hand, tap a foundation to see where its next card is buried. That is not a hint, and costs nothing.",
          )}
        </p>
        <p>
          {t(
            "Restart goes back to the deal in the same game, and Redo makes your moves again. A game that you leave for a new deal can be resumed from History. One that you resign cannot.",
          )}
        </p>
        <dl class="keys">
          {KEYS.map(([keys, meaning]) => (
            <div key={String(keys)}>
              <dt>{String(keys)}</dt>
              <dd>{t(meaning)}</dd>
            </div>
          ))}
        </dl>
      </details>
      <details>
        <summary>{t("Levels, daily streak and win streak")}</summary>
        <p>
          {t(
            "A deal that is proved winnable shows its level, from easy to expert, by a solver’s estimate.",
          )}
        </p>
        <p>
          {t(
            "Your daily streak is the days in a row whose deal you won. Your win streak is the games that you won in a row. Each shows once it reaches two.",
          )}
        </p>
      </details>
      <details>
        <summary>{t("Your rating")}</summary>
        <p>
          {t(
            "It starts at 1500, and rises when you finish ahead of more players than it predicted, in a timed daily or a rated race. A timed daily that you leave, or win with help, counts as not finishing. One that you skip, or play without the clock, costs nothing.",
          )}
        </p>
        <p>
          {t(
            "A question mark means that it is provisional, which lasts about ten results. Tap any name on a leaderboard for that player’s ratings and badges.",
          )}
        </p>
      </details>
      <details>
        <summary>{t("Can every deal be won?")}</summary>
        <p>
          {t(
            "Nearly. Our solver decided Microsoft’s first million deals, and just 8 cannot be won; the best known is 11982. Dailies and winnable deals are proved before you see them.",
          )}
        </p>
      </details>
      <details>
        <summary>{t("Hints and the coach")}</summary>
        <p>
          {t(
            "A hint says what to work on, and then the next move of a line that is proved to win. The coach reviews a whole game: it finds the move after which no win was left, shows why, and takes you back there, or shows where a win could have been shorter. It blames a move only with proof, and says when it does not know.",
          )}
        </p>
        <p>
          {t(
            "A win’s accuracy is par divided by your moves, undone ones included. A move that threw the win away counts ten more. A win without such a move is marked “never lost”.",
          )}
        </p>
      </details>
      <details>
        <summary>{t("Par, and a perfect game")}</summary>
        <p>
          {t(
            "Par is the number of moves in the shortest known win. It is “proved” when the solver has shown that no win is shorter. Until then it is the “best found”, and you may beat it.",
          )}
        </p>
        <p>{t("A win in a proved par, without undo or help, is a perfect game.")}</p>
      </details>
      <details>
        <summary>{t("Puzzles, the climb and races")}</summary>
        <p>
          {rich(
            "A {link}puzzle{/link} is a position with a goal, picked to suit your puzzle rating.",
            { link: linkTo("/puzzles") },
          )}{" "}
          {rich(
            "{link}The climb{/link} is as many deals as you can win in a row, with no undo, and they get harder as you go.",
            { link: linkTo("/climb") },
          )}{" "}
          {rich("In a {link}race{/link}, everyone plays the same deals at the same time.", {
            link: linkTo("/races"),
          })}
        </p>
        <p>{t("None of them gives hints while you play.")}</p>
        <p>
          {t(
            "A drill is an unrated puzzle that only you get: a position in which you threw a win away. It comes a day later, and then less and less often until you solve it with ease.",
          )}
        </p>
      </details>
      <details>
        <summary>{t("Deal numbers and the daily")}</summary>
        <p>
          {t(
            "A number always gives the same cards. Snowberry’s run from 1 to 999,999,999 and seed a shuffle through SHA-256. Microsoft’s give the deals of the Windows game.",
          )}
        </p>
        <p>
          {t(
            "The daily is the same for everyone, changes at your midnight, and gets harder from Monday to Sunday. You have one try: against the clock for a rank, or without it. A day closes once it is over everywhere, and only then is its number told.",
          )}
        </p>
      </details>
    </div>
  );
}
