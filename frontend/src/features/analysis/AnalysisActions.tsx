import { ClipboardPaste, Dumbbell, Pencil } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { startGame, tableFor } from "../../net/games";
import { newId } from "../../net/ids";
import { lineTo, type Step } from "../../rules/log";
import { isWon } from "../../rules/piles";
import { Button } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { publicAddress, Share } from "../../ui/Share";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { addressOfLine, boardText, type Given } from "./address";
import { setUpCards } from "./drafts";
import { PasteSolution } from "./PasteSolution";
import { setUpFrom } from "./setUp";

interface Props {
  given: Given;
  /** The line that is being shown ends here. */
  end: Step;
  step: Step;
}

export function AnalysisActions({ given, end, step }: Props) {
  const { route } = useLocation();
  const { run, problem } = useAction();
  const [isPasting, setPasting] = useState(false);
  const board = boardText(step.position);
  const id = useMemo(newId, [board]);
  const playOn = async () => route(tableFor(await startGame({ id, board })));
  const edit = () => {
    setUpCards.set(setUpFrom(step.position));
    route("/analysis/cards");
  };
  const isOver = isWon(step.position);
  const link = () => publicAddress(addressOfLine(given, end, step));
  return (
    <>
      <div class="tiles">
        <Button
          icon={Dumbbell}
          label={t("Play on")}
          disabled={isOver}
          onClick={() => run(playOn)}
        />
        <Button icon={Pencil} label={t("Edit the cards")} disabled={isOver} onClick={edit} />
        <Share key={`link ${board}`} label={t("Share a link")} text={link} />
        <Share key={`board ${board}`} label={t("Copy the board")} text={() => board} />
        <Button
          icon={ClipboardPaste}
          label={t("Paste a solution")}
          onClick={() => setPasting(true)}
        />
        {end.depth > 0 && (
          <Share
            key={`${lineTo(end)}`}
            label={t("Copy the moves")}
            text={() => lineTo(end).join(" ")}
          />
        )}
      </div>
      <ProblemNote problem={problem} />
      {isPasting && <PasteSolution given={given} onClose={() => setPasting(false)} />}
    </>
  );
}
