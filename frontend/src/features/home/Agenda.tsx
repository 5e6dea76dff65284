/** What else is waiting for the player, each as one link. */

import {
  CalendarClock,
  ChevronRight,
  Dumbbell,
  Flag,
  type LucideIcon,
  MountainSnow,
  Puzzle,
} from "lucide-preact";
import { serverNow } from "../../net/api";
import type { Shapes } from "../../net/types";
import { count, localDay, localTime } from "../../ui/format";
import type { Glance } from "./glance";

interface ItemProps {
  icon: LucideIcon;
  href: string;
  title: string;
  children: string;
}

function Item({ icon: Icon, href, title, children }: ItemProps) {
  return (
    <a class="panel" href={href}>
      <Icon />
      <span>
        <bdi>{title}</bdi> <span class="aside">{children}</span>
      </span>
      <ChevronRight />
    </a>
  );
}

function raceNews({ state, starts_at, joined }: Shapes["NextRace"]): string {
  if (state === "running")
    return joined ? "Under way, and your clock is running" : "Under way, and you can still join";
  const part = joined ? "You are in" : "Join in";
  if (!starts_at) return `Not started yet. ${part}`;
  const isToday = localDay(starts_at) === localDay(new Date(serverNow()).toISOString());
  return `${isToday ? "Today" : localDay(starts_at)} at ${localTime(starts_at)}. ${part}`;
}

export function Agenda({ glance }: { glance?: Glance }) {
  const { climb, race, tournament, drills_due } = glance ?? {};
  return (
    <div class="agenda">
      {race && (
        <Item
          icon={Flag}
          href={`/races/${race.id}`}
          title={race.title || (race.joined ? "Your next race" : "Your league’s race")}
        >
          {raceNews(race)}
        </Item>
      )}
      {tournament && (
        <Item
          icon={CalendarClock}
          href={`/races/${tournament.id}`}
          title={tournament.title || "Public tournament"}
        >
          {raceNews(tournament)}
        </Item>
      )}
      <Item icon={MountainSnow} href="/climb" title={climb ? "Your climb" : "The climb"}>
        {climb
          ? `${count(climb.length, "deal")} won, and deal ${climb.length + 1} is waiting`
          : "How many can you win in a row, with no undo?"}
      </Item>
      {drills_due ? (
        <Item
          icon={Dumbbell}
          href="/puzzles/next?drill"
          title={`${count(drills_due, "drill")} due`}
        >
          Another look at your own mistakes
        </Item>
      ) : (
        <Item icon={Puzzle} href="/puzzles" title="Puzzles">
          Short positions, picked to suit you
        </Item>
      )}
    </div>
  );
}
