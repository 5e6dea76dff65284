/** This lists who is in a lobby, and what the host can do about each. */

import { Ellipsis, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../../net/api";
import { Button, IconButton, Segments } from "../../../ui/controls";
import { Dialog } from "../../../ui/Dialog";
import { ProblemNote } from "../../../ui/Loaded";
import { useAction } from "../../../ui/useAction";
import { t } from "../../../words/messages";
import { RacerName } from "../field/RacerName";
import { colourOf, Sledge } from "../field/Sledge";
import { useWholeField } from "../field/useWholeField";
import { Joining } from "../Joining";
import { Removing } from "../Removing";
import { actsAsHost, canBeRemoved, ofRacer, type RaceProps, type Racer } from "../race";
import { playerCount } from "../words";

function Handicap({ race, reload, racer }: RaceProps & { racer: Racer }) {
  const { run, problem } = useAction();
  const counts = Array.from({ length: race.cells + 1 }, (_, cells) => cells);
  const give = (cells: number) => {
    const request = { ...ofRacer(race, racer), body: { cells } };
    return call(api.PATCH("/api/v1/races/{race_id}/players/{racer_id}/", request)).then(reload);
  };
  return (
    <>
      <p>
        {t(
          "A handicap gives a strong player fewer free cells. The deals are proved winnable with that many, and the race is then unrated.",
        )}
      </p>
      <Segments
        label={t("Free cells")}
        options={counts.map((cells): [number, string] => [cells, String(cells)])}
        value={racer.cells}
        onChange={(cells) => run(() => give(cells))}
      />
      <ProblemNote problem={problem} />
    </>
  );
}

export function Entrants({ race, reload: reloadRace }: RaceProps) {
  const { racers, reload: reloadField, showAll } = useWholeField(race);
  const [opened, open] = useState<{ id: number; isRemoving?: boolean }>();
  const close = () => open(undefined);
  const reload = () => {
    reloadRace();
    reloadField();
  };
  const isHost = actsAsHost(race);
  const isOwnNickname = ({ id, kind }: Racer) => id === race.you?.id && kind === "guest";
  const chosen = racers.find(({ id }) => id === opened?.id);
  return (
    <section class="panel field-list">
      <h2 aria-live="polite">
        {race.size ? t(playerCount(race.size)) : t("Be the first to join")}
      </h2>
      <ul class="entrants">
        {racers.map((racer) => (
          <li key={racer.id} style={{ "--colour": colourOf(racer, race) }}>
            <Sledge />
            <RacerName racer={racer} race={race} />
            {racer.is_host && <span class="tag">{t("host")}</span>}
            {(isHost || isOwnNickname(racer)) && (
              <IconButton
                icon={Ellipsis}
                label={t("Options for {name}", { name: racer.player })}
                onClick={() => open({ id: racer.id })}
              />
            )}
          </li>
        ))}
      </ul>
      {showAll}
      {chosen && opened?.isRemoving && (
        <Removing race={race} reload={reload} racer={chosen} onClose={close} />
      )}
      {chosen && !opened?.isRemoving && (
        <Dialog title={chosen.player} onClose={close}>
          {isOwnNickname(chosen) && <Joining race={race} reload={reload} />}
          {isHost && chosen.kind !== "computer" && race.cells > 0 && (
            <Handicap race={race} reload={reload} racer={chosen} />
          )}
          {isHost && canBeRemoved(chosen) && (
            <Button
              icon={UserX}
              label={t("Remove from the race")}
              onClick={() => open({ id: chosen.id, isRemoving: true })}
            />
          )}
        </Dialog>
      )}
    </section>
  );
}
