import type { components } from "./schema";

export type Shapes = components["schemas"];
export type Action = Shapes["Action"];
export type Batch = Shapes["Batch"];
export type Daily = Shapes["Daily"];
export type Game = Shapes["Game"];
export type Hint = Shapes["Hint"];
export type Level = Shapes["Level"];
export type Review = Shapes["Review"];

export type GameSocketFrame = Shapes[
  | "GameFrame"
  | "AckFrame"
  | "GameErrorFrame"
  | "HintFrame"
  | "ReviewFrame"];
export type LiveLeaderboard = Shapes["LiveLeaderboard"];
