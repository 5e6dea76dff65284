import { t } from "../words/messages";
import { dayName } from "./format";
import { LineChart } from "./LineChart";
import "./rating.css";

interface Rating {
  value: number;
  provisional: boolean;
}

interface Change extends Rating {
  change: number;
  at: string;
}

/** As in chess, a question mark says that it is provisional. */
export const ratingText = ({ value, provisional }: Rating): string =>
  `${value}${provisional ? "?" : ""}`;

/** Shows a change such as +12, coloured by its sign. */
export function RatingDelta({ change }: { change: number }) {
  const [direction, sign] = change > 0 ? ["up", "+"] : change < 0 ? ["down", "−"] : ["level", "±"];
  return <span class={`rating-delta ${direction}`}>{`${sign}${Math.abs(change)}`}</span>;
}

interface Props {
  name: string;
  history: Change[];
  note?: string;
}

/** Draws a rating over its latest changes, oldest first. The provisional stretch is dashed. */
export function RatingChart({ name, history, note }: Props) {
  const dates = history.map(({ at }) => at.slice(0, 10));
  const line = {
    name,
    values: history.map(({ value }) => value),
    unsureUntil: history.filter(({ provisional }) => provisional).length,
  };
  return (
    <LineChart
      title={name}
      note={note}
      points={{
        heading: t("Day"),
        short: dates.map((date) => dayName(date, "short")),
        full: dates.map((date) => dayName(date)),
      }}
      lines={[line]}
      format={String}
      steps={[25, 50, 100, 200]}
    />
  );
}
