/** These lessons teach the rules. */

import { phrase } from "../../words/messages";
import { build, digOut, EMPTY_A_COLUMN, haveCells, makeRun, sendHome, uncover, WIN } from "./aims";
import { type Lesson, layOut } from "./exercise";

export const BASICS: Lesson[] = [
  {
    name: "building",
    title: phrase("Building down"),
    summary: phrase("Red on black, black on red."),
    exercises: [
      {
        teaches: phrase(
          "FreeCell is a game of sorting. A card goes onto one that is a rank higher and of the other colour. Drag it there, or tap it and then its place.",
        ),
        start: layOut("9C | 6H | KS | 7D | 3D | 7S | JS | 4H"),
        asks: phrase("In {moves}, put the 6 of hearts on another card."),
        goal: [build("6H")],
        moves: 1,
        moral: phrase("A red 6 goes on a black 7. The suit does not matter, only the colour."),
      },
      {
        teaches: phrase(
          "Above the 10 come the jack (J), queen (Q) and king (K). This jack is covered, so first move the card that is in its way.",
        ),
        start: layOut("QC | 8D JS 4D | 9H | QH | 5C | 7D | 2S | 9D"),
        asks: phrase("In {moves}, put the jack of spades on another card."),
        goal: [build("JS")],
        moves: 2,
        moral: phrase("Most moves in FreeCell are made to reach the card underneath."),
      },
      {
        teaches: phrase(
          "Keep building down, and you get a run: a black 5, a red 4 and a black 3, say. Find the cards here that make one.",
        ),
        start: layOut("2D 9D | KC TS | 4H | 3S 7H | QS | 5H 8C | 2H | QC"),
        asks: phrase("In {moves}, build a run of 4 cards."),
        goal: [makeRun(4)],
        moves: 3,
        moral: phrase("10, 9, 8, 7. Runs are how you put a shuffled table in order."),
      },
    ],
  },
  {
    name: "cells",
    title: phrase("The free cells"),
    summary: phrase("Four places to park a card."),
    exercises: [
      {
        teaches: phrase(
          "The four spaces at the top left are the free cells. Each holds one card, of any kind. Park a card there when it is in your way.",
        ),
        start: layOut("9C | 3H | 5D KS | JC | 7S | 9S | 3D | JS"),
        asks: phrase("In {moves}, uncover the 5 of diamonds."),
        goal: [uncover("5D")],
        moves: 1,
        moral: phrase("A king fits on no card, but a cell takes anything."),
      },
      {
        teaches: phrase(
          "A parked card comes back by the usual rule: onto a card one rank higher and of the other colour.",
        ),
        start: layOut("KD | 4C 9S | 2H | QH | 9D | 4S | 2D | 6C", "7C 8H - -"),
        asks: phrase("In {moves}, have 4 cells free."),
        goal: [haveCells(4)],
        moves: 2,
        moral: phrase("The 8 came down first, and made a place for the 7."),
      },
      {
        teaches: phrase(
          "A cell is best borrowed, not kept. Park a card, make your move, and bring it back.",
        ),
        start: layOut("4S | KD 9H QS | 7D | TC | 2C | 5C | 4C | 7H"),
        asks: phrase("In {moves}, put the 9 of hearts on another card and have 4 cells free."),
        goal: [build("9H"), haveCells(4)],
        moves: 3,
        moral: phrase("The queen found her king, and all four cells are yours again."),
      },
    ],
  },
  {
    name: "home",
    title: phrase("Going home"),
    summary: phrase("How a game is won."),
    exercises: [
      {
        teaches: phrase(
          "The four foundations at the top right are home, one for each suit. Each starts with its ace (A), which goes by itself once uncovered.",
        ),
        start: layOut("5S | TD | KH | 8D AH 9C | 7C | 3D | QD | 5C"),
        asks: phrase("In {moves}, get the ace of hearts home."),
        goal: [digOut("AH")],
        moves: 1,
        moral: phrase("It went by itself, and that does not count as a move."),
      },
      {
        teaches: phrase(
          "A foundation builds up in one suit: ace, 2, 3 and so on. A card that others might still lie on waits for you to move it there.",
        ),
        start: layOut("KC 4H | 4S | 3D | JD | 9S 3H | 8C | 6D | QH", undefined, "2H"),
        asks: phrase("In {moves}, get the 3 and 4 of hearts home."),
        goal: [sendHome("3H", "4H")],
        moves: 2,
        moral: phrase(
          "The 5 of hearts would be next. A double tap also sends a card home, if it can go.",
        ),
      },
      {
        teaches: phrase(
          "You win when all 52 cards are home. Cards that nothing could need go by themselves, so here you only have to free the jacks.",
        ),
        start: layOut(
          "QS | JC JD KS | KD QC | KC | JH JS QH | QD | KH |",
          undefined,
          "TC TD TH TS",
        ),
        asks: phrase("In {moves}, win the game."),
        goal: [WIN],
        moves: 2,
        moral: phrase("That is a win! Every game ends with a rush like this one."),
      },
    ],
  },
  {
    name: "runs",
    title: phrase("Moving runs"),
    summary: phrase("Several cards at once."),
    exercises: [
      {
        teaches: phrase(
          "A run can move in one go. Pick it up by its first card, here the 9, and the rest come along.",
        ),
        start: layOut("4S | KD 9H 8S 7D | QH | 2C | TC | 5D | KS | 3C"),
        asks: phrase("In {moves}, put the run from the 9 of hearts on another card."),
        goal: [build("9H")],
        moves: 1,
        moral: phrase(
          "That is short for parking the 7 and 8, moving the 9, and bringing them back.",
        ),
      },
      {
        teaches: phrase(
          "You can move one card, plus one more for each free cell. The line under the cells keeps count. This run is too long, for now.",
        ),
        start: layOut("2D TS 9D 8C | 7S | 6D JH | 9S 5S | 2S | KD | 7C | 3C", "KH 4D QC -"),
        asks: phrase("In {moves}, put the run from the 10 of spades on another card."),
        goal: [build("TS")],
        moves: 2,
        moral: phrase("Two free cells let three cards move."),
      },
      {
        teaches: phrase(
          "Each card that you park makes the longest move one shorter. So think about which move comes first.",
        ),
        start: layOut("5C AD KH | JC | 3S 8D 7C 6H | 2H | 4D 9S | JS | 4H | 2S", "KS QD - -"),
        asks: phrase(
          "In {moves}, put the run from the 8 of diamonds on another card and get the ace of diamonds home.",
        ),
        goal: [build("8D"), digOut("AD")],
        moves: 2,
        moral: phrase("Move a long run while you have the room, and park afterwards."),
      },
    ],
  },
  {
    name: "columns",
    title: phrase("Empty columns"),
    summary: phrase("Worth more than a cell."),
    exercises: [
      {
        teaches: phrase(
          "An empty column takes any card, not only a king. Unlike a cell, it takes a run too.",
        ),
        start: layOut("3C | 5H AS JD TC | 8S | | 6C | KS | 3S | 8C", "KH QD 4C -"),
        asks: phrase("In {moves}, get the ace of spades home."),
        goal: [digOut("AS")],
        moves: 1,
        moral: phrase("Two cards moved at once, and your cell is still free."),
      },
      {
        teaches: phrase(
          "To make an empty column, look for a short one whose cards all have somewhere to go.",
        ),
        start: layOut(
          "JS 5H | KD 3S 9C | 8H 4S | 7D 2C JH | TD 6C | 9S 2D | 6S 3C QS | 7S 2H",
          "KC KH TH QC",
        ),
        asks: phrase("In {moves}, empty a column."),
        goal: [EMPTY_A_COLUMN],
        moves: 2,
        moral: phrase("Now there is room again, even with every cell full."),
      },
      {
        teaches: phrase(
          "An empty column doubles the number of cards that you can move onto another card. Watch the line under the cells.",
        ),
        start: layOut(
          "2H JS TD 9C 8H | 3D QH | 6S | 4C 7D | 5D 2S | 9H 4S | JC 2C | 8D 5C",
          "KH KD QD -",
        ),
        asks: phrase("In {moves}, put the run from the jack of spades on another card."),
        goal: [build("JS")],
        moves: 2,
        moral: phrase("One free cell moves two cards, and the empty column made that four."),
      },
    ],
  },
];
