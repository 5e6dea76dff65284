/** A game's moments. Two faults and any praise lead, and the rest wait to be asked for. */

import { Eye, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Shapes } from "../../net/types";
import type { Step } from "../../rules/log";
import { Button } from "../../ui/controls";
import { keptSteps, placeName } from "../playback/numbering";
import type { Playback } from "../playback/usePlayback";
import { BETTER_WAY, BetterWay, Lesson } from "./Teaching";
import "./coach.css";

type Moment = Shapes["Moment"];

const WORTH_LEARNING = 2;

export const MOMENT_TAGS: Record<Moment["kind"], string> = {
  cells_full: "cells full",
  small_card_in_empty_column: "small card",
  detour: "detour",
  long_think: "long think",
  undid_out_of_lost: "dead end",
  took_back: "went back",
  good_move: "good move",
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
        <span class="tag">
          {place}: {MOMENT_TAGS[kind]}
        </span>
        {text}
      </button>
      <Lesson text={moment.lesson} />
      {isOpen && <BetterWay {...moment} from={from} playback={playback} />}
      {line.length > 0 &&
        (moment.advice && !isOpen ? (
          <Button icon={Eye} label="See the better way" onClick={open} />
        ) : (
          <Button
            icon={Play}
            label="Play out the better way"
            onClick={() => playback.playOut(BETTER_WAY, from, line)}
          />
        ))}
    </li>
  );
}

interface Props {
  moments: Moment[];
  steps: Step[];
  playback: Playback;
  /** The seq of a moment that a link led to. */
  linked: number;
}

export function Moments({ moments, steps, playback, linked }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const kept = keptSteps(steps);
  const placeOf = ({ seq, kind }: Moment) => {
    if (kind === "took_back") return `After move ${steps[seq - 1]?.depth}`;
    const step = steps[seq] as Step;
    return `${placeName(step)}${kept.has(step) ? "" : " (undone)"}`;
  };
  const faults = moments.filter((each) => each.is_fault);
  const isFirstOfItsKind = (moment: Moment) =>
    !moment.mistake || faults.find((each) => each.mistake === moment.mistake) === moment;
  const leading = [
    ...faults.filter((each) => each.seq === linked),
    ...faults.filter(isFirstOfItsKind).slice(0, WORTH_LEARNING),
    ...moments.filter((each) => each.kind === "good_move"),
  ];
  const shown = [...new Set(showsAll ? [...leading, ...moments] : leading)];
  return (
    <>
      {shown.length > 0 && (
        <ol class="moments">
          {shown.map((moment) => (
            <Told
              key={`${moment.kind} ${moment.seq}`}
              moment={moment}
              place={placeOf(moment)}
              playback={playback}
            />
          ))}
        </ol>
      )}
      {moments.length > shown.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          Show {moments.length - shown.length} more
        </button>
      )}
    </>
  );
}
