/** The lessons that teach the rules. */

import {
  build,
  digOut,
  EMPTY_A_COLUMN,
  haveCells,
  makeRun,
  moveRun,
  sendHome,
  uncover,
  WIN,
} from "./aims";
import { type Lesson, layOut } from "./exercise";

export const BASICS: Lesson[] = [
  {
    name: "building",
    title: "Building down",
    summary: "Red on black, black on red.",
    exercises: [
      {
        teaches:
          "FreeCell is a game of sorting. A card goes onto one that is a rank higher and of the other colour. Drag it there, or tap it and then its place.",
        start: layOut("9C | 6H | KS | 7D | 3D | 7S | JS | 4H"),
        goal: [build("6H")],
        moves: 1,
        moral: "A red 6 goes on a black 7. The suit does not matter, only the colour.",
      },
      {
        teaches:
          "Above the 10 come the jack (J), queen (Q) and king (K). This jack is covered, so first move the card that is in its way.",
        start: layOut("QC | 8D JS 4D | 9H | QH | 5C | 7D | 2S | 9D"),
        goal: [build("JS")],
        moves: 2,
        moral: "Most moves in FreeCell are made to reach the card underneath.",
      },
      {
        teaches:
          "Keep building down, and you get a run: a black 5, a red 4 and a black 3, say. Find the cards here that make one.",
        start: layOut("2D 9D | KC TS | 4H | 3S 7H | QS | 5H 8C | 2H | QC"),
        goal: [makeRun(4)],
        moves: 3,
        moral: "10, 9, 8, 7. Runs are how you put a shuffled table in order.",
      },
    ],
  },
  {
    name: "cells",
    title: "The free cells",
    summary: "Four places to park a card.",
    exercises: [
      {
        teaches:
          "The four spaces at the top left are the free cells. Each holds one card, of any kind. Park a card there when it is in your way.",
        start: layOut("9C | 3H | 5D KS | JC | 7S | 9S | 3D | JS"),
        goal: [uncover("5D")],
        moves: 1,
        moral: "A king fits on no card, but a cell takes anything.",
      },
      {
        teaches:
          "A parked card comes back by the usual rule: onto a card one rank higher and of the other colour.",
        start: layOut("KD | 4C 9S | 2H | QH | 9D | 4S | 2D | 6C", "7C 8H - -"),
        goal: [haveCells(4)],
        moves: 2,
        moral: "The 8 came down first, and made a place for the 7.",
      },
      {
        teaches:
          "A cell is best borrowed, not kept. Park a card, make your move, and bring it back.",
        start: layOut("4S | KD 9H QS | 7D | TC | 2C | 5C | 4C | 7H"),
        goal: [build("9H"), haveCells(4)],
        moves: 3,
        moral: "The queen found her king, and all four cells are yours again.",
      },
    ],
  },
  {
    name: "home",
    title: "Going home",
    summary: "How a game is won.",
    exercises: [
      {
        teaches:
          "The four foundations at the top right are home, one for each suit. Each starts with its ace (A), which goes by itself once uncovered.",
        start: layOut("5S | TD | KH | 8D AH 9C | 7C | 3D | QD | 5C"),
        goal: [digOut("AH")],
        moves: 1,
        moral: "It went by itself, and that does not count as a move.",
      },
      {
        teaches:
          "A foundation builds up in one suit: ace, 2, 3 and so on. A card that others might still lie on waits for you to move it there.",
        start: layOut("KC 4H | 4S | 3D | JD | 9S 3H | 8C | 6D | QH", undefined, "2H"),
        goal: [sendHome("the 3 and 4 of hearts", "3H", "4H")],
        moves: 2,
        moral: "The 5 of hearts would be next. A double tap also sends a card home, if it can go.",
      },
      {
        teaches:
          "You win when all 52 cards are home. Cards that nothing could need go by themselves, so here you only have to free the jacks.",
        start: layOut(
          "QS | JC JD KS | KD QC | KC | JH JS QH | QD | KH |",
          undefined,
          "TC TD TH TS",
        ),
        goal: [WIN],
        moves: 2,
        moral: "That is a win! Every game ends with a rush like this one.",
      },
    ],
  },
  {
    name: "runs",
    title: "Moving runs",
    summary: "Several cards at once.",
    exercises: [
      {
        teaches:
          "A run can move in one go. Pick it up by its first card, here the 9, and the rest come along.",
        start: layOut("4S | KD 9H 8S 7D | QH | 2C | TC | 5D | KS | 3C"),
        goal: [moveRun("9H")],
        moves: 1,
        moral: "That is short for parking the 7 and 8, moving the 9, and bringing them back.",
      },
      {
        teaches:
          "You can move one card, plus one more for each free cell. The line under the cells keeps count. This run is too long, for now.",
        start: layOut("2D TS 9D 8C | 7S | 6D JH | 9S 5S | 2S | KD | 7C | 3C", "KH 4D QC -"),
        goal: [moveRun("TS")],
        moves: 2,
        moral: "Two free cells let three cards move.",
      },
      {
        teaches:
          "Each card that you park makes the longest move one shorter. So think about which move comes first.",
        start: layOut("5C AD KH | JC | 3S 8D 7C 6H | 2H | 4D 9S | JS | 4H | 2S", "KS QD - -"),
        goal: [moveRun("8D"), digOut("AD")],
        moves: 2,
        moral: "Move a long run while you have the room, and park afterwards.",
      },
    ],
  },
  {
    name: "columns",
    title: "Empty columns",
    summary: "Worth more than a cell.",
    exercises: [
      {
        teaches:
          "An empty column takes any card, not only a king. Unlike a cell, it takes a run too.",
        start: layOut("3C | 5H AS JD TC | 8S | | 6C | KS | 3S | 8C", "KH QD 4C -"),
        goal: [digOut("AS")],
        moves: 1,
        moral: "Two cards moved at once, and your cell is still free.",
      },
      {
        teaches:
          "To make an empty column, look for a short one whose cards all have somewhere to go.",
        start: layOut(
          "JS 5H | KD 3S 9C | 8H 4S | 7D 2C JH | TD 6C | 9S 2D | 6S 3C QS | 7S 2H",
          "KC KH TH QC",
        ),
        goal: [EMPTY_A_COLUMN],
        moves: 2,
        moral: "Now there is room again, even with every cell full.",
      },
      {
        teaches:
          "An empty column doubles the number of cards that you can move onto another card. Watch the line under the cells.",
        start: layOut(
          "2H JS TD 9C 8H | 3D QH | 6S | 4C 7D | 5D 2S | 9H 4S | JC 2C | 8D 5C",
          "KH KD QD -",
        ),
        goal: [moveRun("JS")],
        moves: 2,
        moral: "One free cell moves two cards, and the empty column made that four.",
      },
    ],
  },
];
