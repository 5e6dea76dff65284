/** Lists what mattered in a game. Three faults and any praise lead, and other faults wait. */

import { Eye, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Shapes } from "../../net/types";
import type { Step } from "../../rules/log";
import { Button } from "../../ui/controls";
import { moveCount } from "../../words/games";
import { t } from "../../words/messages";
import { keptSteps, placeName } from "../playback/numbering";
import type { Playback } from "../playback/usePlayback";
import { MOMENT_TAGS } from "./marks";
import { BETTER_WAY, BetterWay, RuleOfThumb } from "./Teaching";
import "./coach.css";

type Moment = Shapes["Moment"];
type Stretch = Shapes["Stretch"];

const LEADING = 3;

/** Says which moves a stretch has, with those that were undone, and what they lost. */
function stretchTitle({ from, to, lost, proved }: Stretch, steps: Step[]): string {
  const depths = steps.slice(from, to + 1).map(({ depth }) => depth);
  const last = Math.max(...depths);
  const said = { first: Math.min(...depths) + 1, last, moves: moveCount(lost) };
  if (last > said.first) {
    return proved
      ? t("Moves {first} to {last} lost {moves}", said)
      : t("Moves {first} to {last} lost about {moves}", said);
  }
  return proved ? t("Move {first} lost {moves}", said) : t("Move {first} lost about {moves}", said);
}

interface ToldProps {
  moment: Moment;
  title: string | undefined;
  place: string;
  /** A rule is given once for each kind of mistake. */
  hasRule: boolean;
  playback: Playback;
}

function Told({ moment, title, place, hasRule, playback }: ToldProps) {
  const [isOpen, setOpen] = useState(false);
  const { kind, text, line } = moment;
  const from = moment.seq - 1;
  const open = () => {
    setOpen(true);
    playback.show(from);
  };
  return (
    <li data-kind={kind}>
      {title && <h3>{title}</h3>}
      <button type="button" class="plain" onClick={() => playback.show(from)}>
        <span class="tag">
          {title ? place : t("{place}: {moment}", { place, moment: MOMENT_TAGS[kind] })}
        </span>{" "}
        {text}
      </button>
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
      {hasRule && <RuleOfThumb text={moment.lesson} leadsTo={moment} />}
    </li>
  );
}

interface Props {
  moments: Moment[];
  stretches: Stretch[];
  steps: Step[];
  playback: Playback;
  /** A link led to the moment at this seq. */
  linked: number;
}

export function Moments({ moments, stretches, steps, playback, linked }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const kept = keptSteps(steps);
  const placeOf = ({ seq, kind }: Moment) => {
    if (kind === "took_back") return t("After move {depth}", { depth: steps[seq - 1]?.depth ?? 0 });
    const step = steps[seq] as Step;
    return kept.has(step) ? placeName(step) : t("{move} (undone)", { move: placeName(step) });
  };
  const faults = moments.filter((each) => each.is_fault);
  const stretchOf = ({ seq }: Moment) => stretches.find(({ from, to }) => from < seq && seq <= to);
  const titleOf = (moment: Moment) => {
    const stretch = stretchOf(moment);
    const isFirstOfIt = faults.find((each) => stretchOf(each) === stretch) === moment;
    return stretch && stretch.lost > 0 && isFirstOfIt ? stretchTitle(stretch, steps) : undefined;
  };
  const listed = [
    ...new Set([
      ...faults.filter((each) => each.seq === linked),
      ...faults.slice(0, LEADING),
      ...moments.filter((each) => each.kind === "good_move"),
      ...(showsAll ? faults : []),
    ]),
  ];
  const waiting = faults.filter((each) => !listed.includes(each)).length;
  return (
    <>
      {listed.length > 0 && (
        <ol class="moments">
          {listed.map((moment) => (
            <Told
              key={`${moment.kind} ${moment.seq}`}
              moment={moment}
              title={titleOf(moment)}
              place={placeOf(moment)}
              hasRule={listed.find((each) => each.mistake === moment.mistake) === moment}
              playback={playback}
            />
          ))}
        </ol>
      )}
      {waiting > 0 && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {t("Show {count} more", { count: waiting })}
        </button>
      )}
    </>
  );
}
