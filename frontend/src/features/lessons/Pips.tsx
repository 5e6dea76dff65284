import "./pips.css";

interface Props {
  done: number;
  of: number;
  /** Whether the one after those that are done is on the table. */
  hasCurrent?: boolean;
}

/** A dot for each exercise of a lesson. */
export function Pips({ done, of, hasCurrent }: Props) {
  const label = hasCurrent ? `Exercise ${done + 1} of ${of}` : `${done} of ${of} done`;
  return (
    <span class="lesson-pips" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <i
          key={index}
          data-done={index < done || undefined}
          data-current={(hasCurrent && index === done) || undefined}
        />
      ))}
    </span>
  );
}
