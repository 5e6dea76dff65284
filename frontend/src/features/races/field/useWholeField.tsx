import { Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { numeral } from "../../../ui/format";
import { ProblemNote } from "../../../ui/Loaded";
import type { Race } from "../race";
import { useField } from "./useField";

/** The leaders and the viewer, with a button for the rest of a crowd. */
export function useWholeField(race: Race) {
  const [isWanted, want] = useState(false);
  const { racers, problem, reload } = useField(race, isWanted);
  const label = `Show all ${numeral(race.size)}`;
  const showAll = (
    <>
      {!isWanted && racers.length < race.size && (
        <Button icon={Users} label={label} onClick={() => want(true)} />
      )}
      <ProblemNote problem={problem} />
    </>
  );
  return { racers, reload, showAll };
}
