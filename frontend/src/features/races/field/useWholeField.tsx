import { Users } from "lucide-preact";
import { useAddress } from "../../../ui/address";
import { Button } from "../../../ui/controls";
import { ProblemNote } from "../../../ui/Loaded";
import { t } from "../../../words/messages";
import type { Race } from "../race";
import { useField } from "./useField";

/** Returns the leaders and the viewer, with a button for the rest of a crowd. */
export function useWholeField(race: Race) {
  const { query, change } = useAddress();
  const isWanted = query.show === "all";
  const { racers, problem, reload } = useField(race, isWanted);
  const label = t("Show all {size}", { size: race.size });
  const showAll = (
    <>
      {!isWanted && racers.length < race.size && (
        <Button icon={Users} label={label} onClick={() => change({ show: "all" })} />
      )}
      <ProblemNote problem={problem} />
    </>
  );
  return { racers, reload, showAll };
}
