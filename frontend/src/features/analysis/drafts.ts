/** What was typed or set up, kept through a refusal, a reload and a look at the analysis. */

import { browserStorage, SharedValue } from "../../ui/storage";
import type { SetUp } from "./setUp";

export const typedText = new SharedValue<string>(browserStorage, "analysis-typed");
export const solutionText = new SharedValue<string>(browserStorage, "analysis-solution");
export const setUpCards = new SharedValue<SetUp>(browserStorage, "analysis-cards");
