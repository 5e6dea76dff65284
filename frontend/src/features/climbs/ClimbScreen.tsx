import { Flag, Gauge, GraduationCap, MountainSnow, Tent } from "lucide-preact";
import type { Game } from "../../net/types";
import { Button, LinkButton } from "../../ui/controls";
import { Redirect } from "../../ui/Redirect";
import { levelName } from "../../words/games";
import { sentences, t } from "../../words/messages";
import { Ending } from "../play/Ending";
import { GameScreen } from "../play/GameScreen";
import type { ScreenParts } from "../play/screenParts";
import { ClimbEnded, RungWon } from "./ClimbEndings";
import { useClimbing } from "./climbing";

function Facts({ game, length, toBeat }: { game: Game; length?: number; toBeat?: number }) {
  return (
    <ul class="game-facts">
      {game.level && (
        <li>
          <Gauge /> {levelName(game.level)}
        </li>
      )}
      {length ? (
        <li>
          <MountainSnow /> {t("{count} won", { count: length })}
        </li>
      ) : (
        <li>{t("No undo")}</li>
      )}
      {toBeat ? (
        <li>
          <Flag /> {t("Best {length}", { length: Math.max(toBeat, length ?? 0) })}
        </li>
      ) : null}
    </ul>
  );
}

/** The cards need no more than the game, so they can be played while the climb cannot be read. */
export function ClimbScreen({ game }: { game: Game }) {
  const { data: climbing } = useClimbing();
  const climb = climbing?.latest;
  if (climb && climb.game.id !== game.id) return <Redirect to="/climb" />;
  const below = climb ? climb.rung - 1 : undefined;
  const parts: ScreenParts = {
    title: climb ? t("The climb, deal {number}", { number: climb.rung }) : t("The climb"),
    facts: ({ session }) => (
      <Facts
        game={game}
        length={session.isWon.value ? climb?.rung : below}
        toBeat={climbing?.to_beat}
      />
    ),
    ending: ({ isNew, ...seat }) => {
      const isWon = seat.session.isWon.value;
      const Panel = isWon ? RungWon : ClimbEnded;
      return (
        <Ending key={isWon} isWon={isWon} isNew={isNew}>
          {(close) => <Panel {...seat} climbing={climbing} onClose={close} />}
        </Ending>
      );
    },
    menu: ({ session, visitCoach }) => (
      <>
        <LinkButton
          icon={Tent}
          label={session.isOver.value ? t("Your climbs") : t("Rest for now")}
          href="/climb"
          primary
        />
        {session.hasEnded.value && (
          <Button icon={GraduationCap} label={t("Coach")} onClick={visitCoach} />
        )}
      </>
    ),
    resigning: {
      title: t("End the climb?"),
      text: sentences(
        below
          ? t(["Resigning ends it at {count} deal.", "Resigning ends it at {count} deals."], {
              count: below,
            })
          : t("Resigning ends it."),
        t("If you only want a rest, this deal will wait for you."),
      ),
    },
  };
  return <GameScreen game={game} parts={parts} />;
}
