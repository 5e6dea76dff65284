import { locale } from "../words/messages";

type Week = { firstDay: number };

const place: Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week } = new Intl.Locale(locale);
/** These serve a browser that knows nothing of weeks, such as Firefox. */
const SUNDAY_FIRST = ["BR", "CA", "CO", "IN", "JP", "MX", "PE", "US"];

/** A calendar's first column, from 1 for Monday to 7. The standings' week is always from Monday. */
export const firstWeekday: number =
  (place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ??
  (SUNDAY_FIRST.includes(place.maximize().region ?? "") ? 7 : 1);
