import type { Shapes } from "../../net/types";

/** An open date comes first, since it counts for the streak. A lost one must wait for its close. */
export function dayToPlay({ days, missing }: Pick<Shapes["Month"], "days" | "missing">) {
  const left = days.filter(({ date }) => missing.includes(date));
  const inTime = left.find((day) => !day.closed && ["open", "unfinished"].includes(day.result));
  return (inTime ?? left.find((day) => day.closed))?.date;
}
