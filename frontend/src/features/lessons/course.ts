import { phrase } from "../../words/messages";
import { BASICS } from "./basics";
import type { Lesson } from "./exercise";
import { TACTICS } from "./tactics";

export const PARTS = [
  { title: phrase("The rules"), lessons: BASICS },
  { title: phrase("How to win"), lessons: TACTICS },
];

export const LESSONS: Lesson[] = PARTS.flatMap((part) => part.lessons);
