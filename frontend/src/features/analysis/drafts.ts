/** What was typed or set up is kept through a refusal, a reload and a look at the analysis. */

import { signal } from "@preact/signals";
import { browserStorage, SharedValue } from "../../ui/storage";
import type { Reading } from "./asking";
import type { SetUp } from "./setUp";

export const typedText = new SharedValue<string>(browserStorage, "analysis-typed");
export const solutionText = new SharedValue<string>(browserStorage, "analysis-solution");
export const setUpCards = new SharedValue<SetUp>(browserStorage, "analysis-cards");

/** The last solution pasted is kept, so that its replay can say what was left out of it. */
export const pastedSolution = signal<Reading | undefined>(undefined);
