import { dayAndTime } from "../../ui/format";

/** A notice outlives what it announced. */
export function startWords(startsAt: string, now: number): string {
  const unbroken = dayAndTime(startsAt).replace(/([^,]) /g, "$1\u00a0");
  return `It ${Date.parse(startsAt) > now ? "starts" : "started"} ${unbroken}.`;
}
