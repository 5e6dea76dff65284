import { browserStorage, SharedValue } from "../../ui/storage";

/** The player has said no to reminders on this browser, and is not asked again. */
export const declined = new SharedValue<true>(browserStorage, "declined:reminders");
