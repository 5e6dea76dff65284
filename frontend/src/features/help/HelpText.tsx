import { Advice, Rules } from "./Basics";
import "./help.css";

const KEYS = [
  [
    "Arrows",
    "Move among cells, foundations and columns. In a column, Up and Down choose how many cards to take.",
  ],
  ["Enter, Space", "Pick up, and put down. On a foundation, find its next card."],
  ["1 to 8", "Pick up from a column, or drop on it."],
  ["Q, W, E, R", "The same for the free cells, from left to right."],
  ["C", "Park the card in a free cell."],
  ["F", "Send the card home."],
  ["Escape", "Put the card back."],
  ["U, Ctrl+Z", "Undo. Ctrl+Shift+Z redoes. Use Cmd on a Mac."],
  ["H", "Ask for a hint."],
  ["N, F2", "Start a new deal."],
  ["N, S, T", "After a puzzle: go to the next, see the solution, or try again."],
];

export function HelpText() {
  return (
    <div>
      <p class="to-lessons">
        New to FreeCell? The <a href="/learn">lessons</a> teach it by playing.
      </p>
      <Rules />
      <Advice />
      <details>
        <summary>Controls</summary>
        <p>
          Drag a card or a run, or tap it and then tap its place. A dot marks each place it can go.
          Tap a card that it cannot go on, and you pick that one up instead.
        </p>
        <p>
          A double tap sends a card to its best place, and a setting makes one tap do that. A right
          click sends it home.
        </p>
        <p>
          With no card in hand, tap a foundation to see where its next card is buried. That is not a
          hint, and costs nothing.
        </p>
        <p>
          Restart goes back to the deal in the same game, and Redo makes your moves again. A game
          that you leave for a new deal can be resumed from History. One that you resign cannot.
        </p>
        <dl class="keys">
          {KEYS.map(([key, meaning]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
      <details>
        <summary>Levels, daily streak and win streak</summary>
        <p>
          A deal that is proved winnable shows its level, from easy to expert, by a solver’s
          estimate.
        </p>
        <p>
          A daily shows your daily streak: the days in a row whose deal you won. Other games show
          your win streak: the games that you won in a row. Practice shows neither.
        </p>
      </details>
      <details>
        <summary>Your rating</summary>
        <p>
          It starts at 1500, and rises when you finish ahead of more players than it predicted, in a
          daily or a rated race. A daily that you leave, or win with help, counts as not finishing.
          One that you never start costs nothing.
        </p>
        <p>
          A question mark means that it is provisional, which lasts about ten results. Tap any name
          on a board for that player’s ratings and badges.
        </p>
      </details>
      <details>
        <summary>Can every deal be won?</summary>
        <p>
          Nearly. Our solver decided Microsoft’s first million deals, and just 8 cannot be won; the
          best known is 11982. Dailies and winnable deals are proved before you see them.
        </p>
      </details>
      <details>
        <summary>Hints and the coach</summary>
        <p>
          A hint says what to work on, and then the next move of a line that is proved to win. The
          coach reviews a whole game: it finds the move after which no win was left, shows why, and
          takes you back there, or shows where a win could have been shorter. It blames a move only
          with proof, and says when it does not know.
        </p>
        <p>
          A win’s accuracy is par divided by your moves, undone ones included. A move that threw the
          win away counts ten more. A win without such a move is marked “never lost”.
        </p>
      </details>
      <details>
        <summary>Par, and a perfect game</summary>
        <p>
          Par is the number of moves in the shortest known win. It is “proved” when the solver has
          shown that no win is shorter. Until then it is the “best found”, and you may beat it.
        </p>
        <p>A win in a proved par, without undo or help, is a perfect game.</p>
      </details>
      <details>
        <summary>Puzzles, the climb and races</summary>
        <p>
          A <a href="/puzzles">puzzle</a> is a position with a goal, picked to suit your puzzle
          rating. <a href="/climb">The climb</a> is as many deals as you can win in a row, with no
          undo, and they get harder as you go. In a <a href="/races">race</a>, everyone plays the
          same deals at the same time.
        </p>
        <p>None of them gives hints while you play.</p>
        <p>
          A drill is an unrated puzzle that only you get: a position in which you threw a win away.
          It comes a day later, and then less and less often until you solve it with ease.
        </p>
      </details>
      <details>
        <summary>Deal numbers and the daily</summary>
        <p>
          A number always gives the same cards. Snowberry’s run from 1 to 999,999,999 and seed a
          shuffle through SHA-256. Microsoft’s give the deals of the Windows game.
        </p>
        <p>
          The daily is drawn at random from numbers never dealt here, and changes at midnight UTC.
          It gets harder from Monday to Sunday, by a solver’s estimate. You have one attempt, timed
          by the server, with every move verified. The day closes an hour after midnight, and only
          then is its number told.
        </p>
      </details>
    </div>
  );
}
