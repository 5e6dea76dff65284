import { phrase } from "../../words/messages";

export const STANDING_NAMES = {
  ranked: phrase("ranked"),
  assisted: phrase("assisted"),
  held: phrase("held"),
  unranked: phrase("unranked"),
  late: phrase("late"),
  removed: phrase("removed"),
};

export const STANDING_NOTES = {
  ranked: phrase("Your time is ranked."),
  assisted: phrase("You had help, so this win has no rank."),
  held: phrase("This win is waiting for a check before it ranks. It keeps your streak."),
  unranked: phrase("This win has no rank. It keeps your streak."),
  late: phrase("The day had closed, so this win counts for no rank or streak."),
  removed: phrase("A moderator took this win out of the results."),
};
