/** A mark points out one action, on the timeline, in its caption and in the list of moves. */
export interface Mark {
  /** The game had this seq just after the action. */
  seq: number;
  label: string;
  tone: "bad" | "good" | "note";
}
