import { Lightbulb, Menu, Redo2, Undo2 } from "lucide-preact";
import type { GameSession } from "../../session/GameSession";
import { Button } from "../../ui/controls";
import { t } from "../../words/messages";

interface Props {
  session: GameSession;
  onHint(): void;
  onMenu(): void;
}

export function GameButtons({ session, onHint, onMenu }: Props) {
  const { terms } = session.game;
  return (
    <nav class="game-buttons" aria-label={t("Game")}>
      {terms.undo && (
        <>
          <Button
            icon={Undo2}
            label={t("Undo")}
            disabled={!session.canUndo.value}
            onClick={() => session.undo()}
          />
          <Button
            icon={Redo2}
            label={t("Redo")}
            disabled={!session.redoMove.value}
            onClick={() => session.redo()}
          />
        </>
      )}
      {terms.help !== "none" && (
        <Button
          icon={Lightbulb}
          label={t("Hint")}
          disabled={!session.canAct.value}
          onClick={onHint}
        />
      )}
      <Button icon={Menu} label={t("Menu")} onClick={onMenu} />
    </nav>
  );
}
