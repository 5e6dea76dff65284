import type { Race } from "./race";
import { termsOf } from "./words";
import "./races.css";

export function Terms({ race }: { race: Race }) {
  return (
    <ul class="race-terms" aria-label="Terms">
      {termsOf(race).map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  );
}
