import { api, call } from "../../net/api";
import { Confirm } from "../../ui/Confirm";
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
      title="Remove this player?"
      yes="Remove"
      onYes={() => remove().then(reload)}
      onClose={onClose}
    >
      <p>
        <bdi>{racer.player}</bdi> will not be able to join this race again.
      </p>
    </Confirm>
  );
}
