import { Columns2 } from "lucide-preact";
import type { Game, Shapes } from "../../net/types";
import { changed } from "../../ui/address";
import { LinkButton } from "../../ui/controls";
import { clock } from "../../ui/format";
import { ProfileLink } from "../../ui/PlayerLink";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import type { Played } from "../playback/frames";
import { movesInAll } from "../playback/numbering";
import { TimeSplit } from "../playback/TimeSplit";
import { outcomeWords } from "../results/outcome";
import "./summary.css";

interface Props {
  game: Game;
  played: Played;
  others: Shapes["Comparison"][];
}

const ONLY_FOR_ONE_GAME = { step: "", at: "", play: "", review: "", coach: "" };

/** Says whose game it was, how it ended and what its time went on, and leads to a comparison. */
export function Summary({ game, played, others: [likeliest] }: Props) {
  const ms = played.times?.at(-1);
  const said = {
    player: <ProfileLink name={game.player} />,
    moves: movesInAll(game),
    outcome: outcomeWords(game),
  };
  return (
    <section class="panel game-summary">
      <p>
        {ms
          ? rich("{player}: {moves} in {time}, {outcome}", { ...said, time: clock(ms) })
          : rich("{player}: {moves}, {outcome}", said)}
      </p>
      {likeliest && game.moves > 0 && (
        <LinkButton
          icon={Columns2}
          label={t("Compare")}
          href={changed(location, { ...ONLY_FOR_ONE_GAME, vs: likeliest.id })}
        />
      )}
      {played.time && <TimeSplit time={played.time} ms={ms} />}
    </section>
  );
}
