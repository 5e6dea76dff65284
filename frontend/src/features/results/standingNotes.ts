export const STANDING_NOTES = {
  ranked: "Moves verified. Your time is ranked.",
  assisted: "You had help, so this one is not ranked. A win keeps your daily streak.",
  held: "This win was faster than a quarter of a second a move, so it is held for an admin to look at. It keeps your daily streak.",
  late: "This win arrived after the day closed, so it is not ranked and does not count for your daily streak.",
  removed: "An admin took this result off the board.",
};
