import { phrase } from "../../words/messages";

export const STANDING_NAMES = {
  ranked: phrase("ranked"),
  assisted: phrase("assisted"),
  held: phrase("held"),
  late: phrase("late"),
  removed: phrase("removed"),
};

export const STANDING_NOTES = {
  ranked: phrase("Moves verified. Your time is ranked."),
  assisted: phrase("You had help, so this one is not ranked. A win keeps your daily streak."),
  held: phrase(
    "This win was faster than a quarter of a second a move, so it is held for an admin to look at. It keeps your daily streak.",
  ),
  late: phrase(
    "This win arrived after the day closed, so it is not ranked and does not count for your daily streak.",
  ),
  removed: phrase("An admin took this result off the leaderboard."),
};
