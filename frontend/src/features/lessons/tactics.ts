/** These lessons teach how to win. */

import { layoutOf } from "../../rules/deals";
import { phrase } from "../../words/messages";
import { digOut, haveCells, makeRun, sendHome } from "./aims";
import { type Lesson, layOut } from "./exercise";

export const TACTICS: Lesson[] = [
  {
    name: "aces",
    title: phrase("Digging for aces"),
    summary: phrase("Nothing goes home without them."),
    exercises: [
      {
        teaches: phrase(
          "Find a place for each card over an ace before you start. Keep the cell for the one that fits nowhere.",
        ),
        start: layOut("8C 5S | 2S | 6D AD 9S QC 4H | 7C | 3C TH | 2C | 7S | JD", "KS KH 9D -"),
        asks: phrase("In {moves}, get the ace of diamonds home."),
        goal: [digOut("AD")],
        moves: 3,
        moral: phrase("Only the queen had no card to go on, so the cell was hers."),
      },
      {
        teaches: phrase("When a card fits in two places, look at what lies under each of them."),
        start: layOut("3D AH 7D | JC | 5H AS 8C | 4C | QD 8S | JS | 4S | 6D", "KS KH TC -"),
        asks: phrase("In {moves}, get both aces home."),
        goal: [sendHome("AH", "AS")],
        moves: 2,
        moral: phrase("Do not build on a column that you are about to dig."),
      },
      {
        teaches: phrase(
          "After the aces come the twos. A card that you dig out of one column can make a place for a card from another.",
        ),
        start: layOut(
          "JD AC 9H 5S | 3H 7C | KD 2C 8S 6D | 4S TS | QH 3D | 8C 4C | 5C 2H | 9S JC",
          "KS KH QS QC",
        ),
        asks: phrase("In {moves}, get the ace and 2 of clubs home."),
        goal: [sendHome("AC", "2C")],
        moves: 4,
        moral: phrase("Four cards moved without a single free cell."),
      },
    ],
  },
  {
    name: "unparking",
    title: phrase("Getting a cell back"),
    summary: phrase("What to do when the cells fill up."),
    exercises: [
      {
        teaches: phrase(
          "When the cells are full, ask what each parked card could go on. Then uncover the nearest such card.",
        ),
        start: layOut(
          "KS 9C 3S | 4C 7D TS | 8C 4D | 2H JH | 7H 2C 9S | 5H 2S | 8S 5D | 3C TD",
          "QH 6S KD KC",
        ),
        asks: phrase("In {moves}, have 1 cell free."),
        goal: [haveCells(1)],
        moves: 2,
        moral: phrase("Work backwards from the parked card, and the moves find themselves."),
      },
      {
        teaches: phrase(
          "Filling your last cell is a risk. It is worth it when you can see two come back.",
        ),
        start: layOut(
          "5C 2D | 3H TS QD | 6H 4S | 7S JC | TC 2H 6C | 5S 4C | 8H QS | 7C 2S",
          "9D 8C KH -",
        ),
        asks: phrase("In {moves}, have 2 cells free."),
        goal: [haveCells(2)],
        moves: 3,
        moral: phrase("One card in, two cards out."),
      },
      {
        teaches: phrase(
          "Before you park a card, know how it will leave. Look at what your digging is going to uncover.",
        ),
        start: layOut("7H | TD AS 9C 4H | KC | 8D 5S | 2D | QS | 7D | 2H"),
        asks: phrase("In {moves}, get the ace of spades home and have 4 cells free."),
        goal: [digOut("AS"), haveCells(4)],
        moves: 3,
        moral: phrase("The 10 was waiting under the ace, so the 9 only had to step aside."),
      },
    ],
  },
  {
    name: "long-runs",
    title: phrase("Building long runs"),
    summary: phrase("Start high, and keep the table tidy."),
    exercises: [
      {
        teaches: phrase(
          "A long run keeps many cards in one column, in the order that they go home. Join the pieces from the top down, while each is short enough to move.",
        ),
        start: layOut(
          "3H 9S 8H | 7D 4C | KS QH | 6D 2S | 5D JC TD | 8S 6C | 9H 4S | 3D 6S",
          "KD KH - -",
        ),
        asks: phrase("In {moves}, build a run of 6 cards."),
        goal: [makeRun(6)],
        moves: 2,
        moral: phrase(
          "This run starts with a king and covers nothing, so it never has to move again.",
        ),
      },
      {
        teaches: phrase(
          "An empty column is the best place to start a run. The higher its first card, the more it can hold.",
        ),
        start: layOut("7C 2D | 9D 4S | 3H 8S | | 6H 2H | 9H 4C | 7S 8C | 3D 6C", "5C JH KD QS"),
        asks: phrase("In {moves}, have 3 cells free."),
        goal: [haveCells(3)],
        moves: 3,
        moral: phrase("One column took three parked cards, and it has room for more."),
      },
      {
        teaches: phrase(
          "When two cards fit the same place, choose the one that lets the run go on.",
        ),
        start: layOut(
          "4D 9H | KD JD TC | 5C 3S | 6S 9D 8S | KH 3C | QD 7H | 2D 5S | 4H KC",
          "KS QH - -",
        ),
        asks: phrase("In {moves}, build a run of 5 cards."),
        goal: [makeRun(5)],
        moves: 2,
        moral: phrase("The 9 of diamonds brought its 8 along, and the 8 carries the 7."),
      },
    ],
  },
  {
    name: "patience",
    title: phrase("Not rushing home"),
    summary: phrase("A card that is home carries nothing."),
    exercises: [
      {
        teaches: phrase(
          "The 5 of hearts could go home now, but it would never come back. First ask whether a black 4 still needs it.",
        ),
        start: layOut(
          "8C 2S | 9D AC 3D 4S | 6D TS | JS 5H | 7D JD | 6C 8S | TH 7H | 9C QD",
          "KS KH QH KD",
          "4H",
        ),
        asks: phrase("In {moves}, get the ace of clubs home."),
        goal: [digOut("AC")],
        moves: 2,
        moral: phrase("On the table the 5 carried two cards. At home it would have carried none."),
      },
      {
        teaches: phrase(
          "Waiting costs nothing. Let a card do its work on the table, and send it home after.",
        ),
        start: layOut(
          "8C 2C | JS 5H | 6D TS | 9D 3S 4S | 7D JD | 6C 8S | TH 7H | 9C QD",
          "KS KH QH KD",
          "4H 2S",
        ),
        asks: phrase("In {moves}, get the 4 of spades and the 5 of hearts home."),
        goal: [sendHome("3S", "4S", "5H")],
        moves: 4,
        moral: phrase("The 5 held the 4 just long enough to free the 3."),
      },
      {
        teaches: phrase(
          "Both red 6s can go home. Send the one that is in your way, and keep the one that is of use.",
        ),
        start: layOut(
          "QS 6H | 7D TS | KC AC 6D | 8C JC | 9S 2C 5S | 9D 8S | TH 3C | 9C JS",
          "KS KH QC KD",
          "5D 5H 2S",
        ),
        asks: phrase("In {moves}, get the ace and 2 of clubs home."),
        goal: [sendHome("AC", "2C")],
        moves: 2,
        moral: phrase("Send a card home when that gains you something, not just because you can."),
      },
    ],
  },
  {
    name: "planning",
    title: phrase("Planning ahead"),
    summary: phrase("See it through before the first move."),
    exercises: [
      {
        teaches: phrase(
          "Nothing is hidden in FreeCell, so you can play in your head first. The 6 of spades has a place now, but where will the 8 go?",
        ),
        start: layOut(
          "5D AH 8D 6S | KD 2S | JD 9C 7H | 4D QS | TH 4C | 3C 8S | JH 2C | 3S TS",
          "KS KC QC QH",
        ),
        asks: phrase("In {moves}, get the ace of hearts home."),
        goal: [digOut("AH")],
        moves: 3,
        moral: phrase("The same three moves fail in any other order."),
      },
      {
        teaches: phrase(
          "Count the cards over the ace, and then the places that you have for them. If you are a place short, make one.",
        ),
        start: layOut(
          "8D 2S | 7D AS 9H JD 5C | 3S 6H | 4D | TH 7H | JH 2C | 6D KH | 3D 9D",
          "KS KC QH -",
        ),
        asks: phrase("In {moves}, get the ace of spades home."),
        goal: [digOut("AS")],
        moves: 4,
        moral: phrase("Three cards, three places: a red 6, a cell and an empty column."),
      },
      {
        teaches: phrase(
          "This is a whole deal. Begin every game like this: find the aces, see what covers them, and look at what they are lying on.",
        ),
        start: layoutOf("ms-29"),
        asks: phrase("In {moves}, get the ace of spades and both red aces home."),
        goal: [sendHome("AS", "AD", "AH")],
        moves: 3,
        moral: phrase(
          "The 7 under one ace took the run off the next. Then the 2 of hearts left the third by itself.",
        ),
      },
    ],
  },
];
