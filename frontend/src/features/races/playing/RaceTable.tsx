/** A race's deal is played on the game's screen, with the rivals around it. */

import { DoorOpen, ListOrdered } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Game } from "../../../net/types";
import type { GameSession } from "../../../session/GameSession";
import { Button } from "../../../ui/controls";
import { Dialog } from "../../../ui/Dialog";
import { useTitle } from "../../../ui/Page";
import { t } from "../../../words/messages";
import { GameScreen } from "../../play/GameScreen";
import type { ScreenParts } from "../../play/screenParts";
import { SpokenCalls } from "../Clocks";
import { FieldNote, Lanes } from "../field/Lanes";
import { Leaving } from "../Leaving";
import { leadersAndViewer, type RaceProps } from "../race";
import { raceTitle } from "../words";
import { DealEnding, EndWatch } from "./DealEnding";
import { RivalsAtHand, RivalsOnTheWall } from "./Rivals";

interface Props extends RaceProps {
  game: Game;
  onLeave(): void;
}

const Latest = createContext<Props | null>(null);

/** A frame draws only these parts again, and never the cards under a player's finger. */
function Part({ draw }: { draw(props: Props): ComponentChildren }) {
  return <>{draw(useContext(Latest) as Props)}</>;
}

type Opened = { name: "standings" } | { name: "leaving"; session: GameSession };

function partsOf({ race }: Props, open: (opened: Opened) => void): ScreenParts {
  const number = (race.you?.played ?? 0) + 1;
  const isLast = number >= race.deals;
  const title =
    race.deals > 1 ? t("Deal {number} of {deals}", { number, deals: race.deals }) : raceTitle(race);
  return {
    title,
    facts: () => <Part draw={({ race }) => <RivalsAtHand race={race} />} />,
    strip: ({ session }) => (
      <>
        <Part draw={({ race }) => <RivalsOnTheWall race={race} />} />
        <SpokenCalls race={race} title={title} />
        <Part draw={({ race }) => <EndWatch race={race} session={session} />} />
      </>
    ),
    ending: ({ session }) => (
      <Part draw={(props) => <DealEnding {...props} session={session} isLast={isLast} />} />
    ),
    menu({ session, close }) {
      const opens = (opened: Opened) => () => {
        close();
        open(opened);
      };
      return (
        <>
          <Button
            icon={ListOrdered}
            label={t("Standings")}
            onClick={opens({ name: "standings" })}
          />
          <Button
            icon={DoorOpen}
            label={t("Leave the race")}
            onClick={opens({ name: "leaving", session })}
          />
        </>
      );
    },
    resigning: {
      title: t("Resign this deal?"),
      text: isLast
        ? t(
            "It is your last, so your race ends here. The cards that you have sent home still count.",
          )
        : t("You go straight on to the next, and cannot come back to this one."),
    },
  };
}

export function RaceTable(props: Props) {
  const { race, game, reload } = props;
  const [opened, open] = useState<Opened>();
  const screen = useMemo(() => <GameScreen game={game} parts={partsOf(props, open)} />, []);
  const close = () => open(undefined);
  const racers = leadersAndViewer(race);
  useTitle(raceTitle(race));
  return (
    <Latest.Provider value={props}>
      {screen}
      {opened?.name === "standings" && (
        <Dialog title={t("Standings")} onClose={close}>
          <Lanes race={race} racers={racers} />
          <FieldNote race={race} shown={racers.length} />
        </Dialog>
      )}
      {opened?.name === "leaving" && (
        <Leaving race={race} reload={reload} session={opened.session} onClose={close} />
      )}
    </Latest.Provider>
  );
}
