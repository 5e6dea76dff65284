import { api, call } from "../../net/api";
import { Confirm } from "../../ui/Confirm";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { ofRacer, type RaceProps, type Racer } from "./race";

interface Props extends RaceProps {
  racer: Racer;
  onClose(): void;
}

export function Removing({ race, reload, racer, onClose }: Props) {
  const remove = () =>
    call(api.DELETE("/api/v1/races/{race_id}/players/{racer_id}/", ofRacer(race, racer)));
  return (
    <Confirm
      title={t("Remove this player?")}
      yes={t("Remove")}
      onYes={() => remove().then(reload)}
      onClose={onClose}
    >
      <p>
        {rich("{name} will not be able to join this race again.", {
          name: <bdi>{racer.player}</bdi>,
        })}
      </p>
    </Confirm>
  );
}
