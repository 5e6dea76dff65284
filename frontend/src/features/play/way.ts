export type { ScreenParts as Way } from "./screenParts";
