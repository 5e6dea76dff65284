/** What a beginner needs, with pictures. */

import { Picture, SetUpPicture } from "./pictures";

export function Rules() {
  return (
    <>
      <details open>
        <summary>The rules</summary>
        <p>
          One pack is dealt face up into eight columns: four of seven cards, and four of six. Above
          them are four free cells and four foundations, all empty.
        </p>
        <SetUpPicture />
        <p>Bring all 52 cards home to the foundations, each suit from ace to king.</p>
        <Picture
          of={[
            {
              cards: "AH 2H 3H 4H",
              caption: "Hearts go home in this order, up to the king",
              isAcross: true,
            },
          ]}
        />
        <p>
          The last card of a column, or a card in a cell, can go onto a card one rank higher and of
          the other colour, into an empty column, or into an empty cell. A cell holds one card. For
          a harder game, choose Fewer cells in the table’s menu.
        </p>
        <Picture
          of={[
            { cards: "7S 6H", caption: "Fits", isRight: true },
            { cards: "7D 6H", caption: "Same colour", isRight: false },
            { cards: "7S 5H", caption: "Skips a rank", isRight: false },
          ]}
        />
        <p>
          Cards that nothing could still need go home by themselves. That is not counted as a move,
          and undo brings them back.
        </p>
      </details>
      <details>
        <summary>How many cards move at once</summary>
        <p>
          A run is cards in falling order and alternating colours. Count your free cells and add
          one, then double that for each empty column: so many cards can move together. An empty
          column that you are moving into does not count.
        </p>
        <Picture
          of={[
            { cards: "9H 8S", caption: "1 cell: 2 cards" },
            { cards: "9H 8S 7D", caption: "2 cells: 3 cards" },
            { cards: "9H 8S 7D 6C", caption: "3 cells: 4 cards" },
          ]}
        />
        <p>
          With one free cell and two empty columns, eight cards can move onto a card, and four into
          an empty column. The line under the cells does this sum for you.
        </p>
      </details>
    </>
  );
}

export function Advice() {
  return (
    <details>
      <summary>How to win more often</summary>
      <ul class="points">
        <li>Before you move, find the aces and twos, and plan to dig them out.</li>
        <li>Park a card only when you can see how it will leave its cell.</li>
        <li>
          An empty column is worth more than a cell. Fill it with a high card, which you can build
          on.
        </li>
        <li>Do not hurry cards home: a red 5 may still have to carry a black 4.</li>
        <li>
          Build long runs. They keep many cards in one column, and in the order that they go home.
          Start from a high card, and never over a low one that you will soon need.
        </li>
      </ul>
      <Picture
        of={[
          { cards: "KS QH JC TD", caption: "Never has to move", isRight: true },
          { cards: "AD QH JC TD", caption: "Buries an ace", isRight: false },
        ]}
      />
    </details>
  );
}
