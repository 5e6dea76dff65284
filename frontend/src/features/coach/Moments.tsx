/** Lists a game's moments. Two faults and any praise lead, and the rest wait to be asked for. */

import { Eye, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Shapes } from "../../net/types";
import type { Step } from "../../rules/log";
import { Button } from "../../ui/controls";
import { type Phrase, phrase, t } from "../../words/messages";
import { keptSteps, placeName } from "../playback/numbering";
import type { Playback } from "../playback/usePlayback";
import { BETTER_WAY, BetterWay, RuleOfThumb } from "./Teaching";
import "./coach.css";

type Moment = Shapes["Moment"];

const WORTH_LEARNING = 2;

export const MOMENT_TAGS: Record<Moment["kind"], Phrase> = {
  cells_full: phrase("cells full"),
  small_card_in_empty_column: phrase("small card"),
  detour: phrase("detour"),
  long_think: phrase("long think"),
  undid_out_of_lost: phrase("dead end"),
  took_back: phrase("went back"),
  good_move: phrase("good move"),
};

function Told({ moment, place, playback }: { moment: Moment; place: string; playback: Playback }) {
  const [isOpen, setOpen] = useState(false);
  const { kind, text, line } = moment;
  const from = moment.seq - 1;
  const open = () => {
    setOpen(true);
    playback.show(from);
  };
  return (
    <li data-kind={kind}>
      <button type="button" class="plain" onClick={() => playback.show(from)}>
        <span class="tag">{t("{place}: {moment}", { place, moment: MOMENT_TAGS[kind] })}</span>
        {text}
      </button>
      <RuleOfThumb text={moment.lesson} />
      {isOpen && <BetterWay {...moment} from={from} playback={playback} />}
      {line.length > 0 &&
        (moment.advice && !isOpen ? (
          <Button icon={Eye} label={t("See the better way")} onClick={open} />
        ) : (
          <Button
            icon={Play}
            label={t("Play out the better way")}
            onClick={() => playback.playOut(t(BETTER_WAY), from, line)}
          />
        ))}
    </li>
  );
}

interface Props {
  moments: Moment[];
  steps: Step[];
  playback: Playback;
  /** A link led to the moment at this seq. */
  linked: number;
}

export function Moments({ moments, steps, playback, linked }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const kept = keptSteps(steps);
  const placeOf = ({ seq, kind }: Moment) => {
    if (kind === "took_back") return t("After move {depth}", { depth: steps[seq - 1]?.depth ?? 0 });
    const step = steps[seq] as Step;
    return kept.has(step) ? placeName(step) : t("{move} (undone)", { move: placeName(step) });
  };
  const faults = moments.filter((each) => each.is_fault);
  const isFirstOfItsKind = (moment: Moment) =>
    !moment.mistake || faults.find((each) => each.mistake === moment.mistake) === moment;
  const leading = [
    ...faults.filter((each) => each.seq === linked),
    ...faults.filter(isFirstOfItsKind).slice(0, WORTH_LEARNING),
    ...moments.filter((each) => each.kind === "good_move"),
  ];
  const listed = [...new Set(showsAll ? [...leading, ...moments] : leading)];
  return (
    <>
      {listed.length > 0 && (
        <ol class="moments">
          {listed.map((moment) => (
            <Told
              key={`${moment.kind} ${moment.seq}`}
              moment={moment}
              place={placeOf(moment)}
              playback={playback}
            />
          ))}
        </ol>
      )}
      {moments.length > listed.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {t("Show {count} more", { count: moments.length - listed.length })}
        </button>
      )}
    </>
  );
}
