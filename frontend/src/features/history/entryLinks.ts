/** Words what a game was part of: a day's leaderboard, a race or a challenge. */

import type { Shapes } from "../../net/types";
import { clock } from "../../ui/format";
import type { Link } from "../../ways/way";
import { locale, phrase, t } from "../../words/messages";
import { placeIn, raceTitle } from "../races/words";

type Challenge = Shapes["ListedChallenge"];

const timeOf = ({ elapsed_ms, assisted }: Shapes["Result"]) =>
  assisted ? phrase("{time} with help", { time: clock(elapsed_ms) }) : clock(elapsed_ms);

function ofRace(race: Shapes["RaceSummary"]): string {
  const title = raceTitle(race);
  if (!race.finished_at || race.rank === null) return title;
  const place = placeIn(race.rank, race.ranked);
  if (race.rating_change === null) return t("{title}: {place}", { title, place });
  const change = race.rating_change.toLocaleString(locale, { signDisplay: "always" });
  return t("{title}: {place}, rating {change}", { title, place, change });
}

function ofSent({ reply, answers }: Challenge): string {
  if (!reply) return t("Your challenge: no answer yet");
  return t(["Your challenge: {name} took {time}", "Best of {count} answers: {name} took {time}"], {
    count: answers ?? 1,
    name: reply.player,
    time: timeOf(reply),
  });
}

const ofReceived = ({ sender }: Challenge): string =>
  t("Challenge from {name}, who took {time}", { name: sender.player, time: timeOf(sender) });

export function linksOf({ day, race, sent, received }: Shapes["HistoryEntry"]): Link[] {
  return [
    day && { href: `/daily/${day.date}`, label: t(placeIn(day.rank, day.of)) },
    race && { href: `/races/${race.id}`, label: ofRace(race) },
    sent && { href: `/challenge/${sent.id}`, label: ofSent(sent) },
    received && { href: `/challenge/${received.id}`, label: ofReceived(received) },
  ].filter((link) => link !== null);
}
