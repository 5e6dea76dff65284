/** Picks any two games of one of a race's deals. The choice is in the address, to be shared. */

import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import { api, call, nullOn } from "../../../net/api";
import { useLive } from "../../../net/live";
import { BackHeader } from "../../../ui/BackHeader";
import { Empty, Loaded } from "../../../ui/Loaded";
import { LoadedScreen } from "../../../ui/LoadedScreen";
import { useTitle } from "../../../ui/Page";
import { ordinal } from "../../../words/games";
import { t } from "../../../words/messages";
import { rich } from "../../../words/rich";
import { Report } from "../../moderation/Report";
import { SideBySide } from "../../playback/SideBySide";
import { useRefocus } from "../../playback/useRefocus";
import { useField } from "../field/useField";
import { RematchCall } from "../RematchCall";
import { canBeReplayed, ofRacer, type Race, type Racer } from "../race";
import { useRace } from "../useRace";

const SIDES = ["left", "right"] as const;
const COACH_POLL_MS = 1500;

const toResults = ({ id }: Race) => ({ href: `/races/${id}`, label: t("Results") });

function fetchReplay(race: Race, racer: Racer, index: number) {
  const params = { path: { ...ofRacer(race, racer).params.path, index } };
  const request = api.GET("/api/v1/races/{race_id}/players/{racer_id}/deals/{index}/", { params });
  return call(request).catch(nullOn("not_found"));
}

interface GamesProps {
  race: Race;
  pair: Racer[];
  index: number;
  picker: ComponentChildren;
}

/** This stands in for the tables while there are none to show. */
function Instead({ race, children }: { race: Race; children: ComponentChildren }) {
  return (
    <main class="page narrow">
      <BackHeader {...toResults(race)}>
        <h1 class="unseen">{t("Side by side")}</h1>
      </BackHeader>
      <div class="panel stack">{children}</div>
    </main>
  );
}

function Games({ race, pair, index, picker }: GamesProps) {
  const read = (racer: Racer) =>
    fetchReplay(race, racer, index).then(
      (game) => game && { ...game, mine: racer.id === race.you?.id },
    );
  const games = useLive(
    {
      read: () => Promise.all(pair.map(read)),
      expiresInMs: (both) =>
        both.some((game) => game?.status === "pending") ? COACH_POLL_MS : undefined,
    },
    [],
  );
  const [left, right] = games.data ?? [];
  if (left && right) {
    return (
      <SideBySide
        title={t("Side by side")}
        back={toResults(race)}
        games={[left, right]}
        picker={picker}
      >
        {[left, right].map(
          ({ player, game, won, held }, side) =>
            game &&
            won &&
            !held &&
            pair[side]?.has_profile && <Report key={game} player={player} win={game} withLabel />,
        )}
        {race.rematch && (
          <a class="button" href={`/races/${race.rematch}`}>
            {t("To the rematch")}
          </a>
        )}
      </SideBySide>
    );
  }
  return (
    <Instead race={race}>
      {picker}
      <Loaded from={games}>
        {() => (
          <Empty>
            <p>
              {rich("{name} did not reach this deal. Pick another, or another player.", {
                name: <bdi>{pair[left ? 1 : 0]?.player}</bdi>,
              })}
            </p>
          </Empty>
        )}
      </Loaded>
    </Instead>
  );
}

function Choice({ race }: { race: Race }) {
  const { query, path, route } = useLocation();
  const refocus = useRefocus();
  const field = useField(race, true, race.finished_at);
  const racers = field.racers.filter(canBeReplayed);
  const withId = (id: unknown) => racers.find((racer) => racer.id === Number(id));
  const left = withId(query.left) ?? withId(race.you?.id) ?? racers[0];
  const right = withId(query.right) ?? racers.find((racer) => racer !== left);
  const numbers = Array.from({ length: race.deals }, (_, index) => index + 1);
  const deal = numbers.find((number) => number === Number(query.deal)) ?? 1;
  // Or a link to two games from far down the field would first show two others.
  if (!field.isWhole) {
    return (
      <Instead race={race}>
        <Loaded from={field}>{() => null}</Loaded>
      </Instead>
    );
  }
  if (!race.finished_at || !left || !right) {
    return (
      <Instead race={race}>
        <Empty>
          <p>{t("Once a race is over, any two of its players’ games can be replayed here.")}</p>
        </Empty>
      </Instead>
    );
  }
  const chosen = { deal: String(deal), left: String(left.id), right: String(right.id) };
  const bound = (name: keyof typeof chosen) => ({
    ...refocus,
    name,
    value: chosen[name],
    onChange({ currentTarget }: Event) {
      const { value } = currentTarget as HTMLSelectElement;
      route(`${path}?${new URLSearchParams({ ...chosen, [name]: value })}`, true);
    },
  });
  const picker = (
    <div class="field">
      {SIDES.map((side, index) => (
        <select
          key={side}
          aria-label={index ? t("Second player") : t("First player")}
          {...bound(side)}
        >
          {racers.map(({ id, rank, player }) => (
            <option key={id} value={id}>
              {t("{place}: {name}", { place: ordinal(rank), name: player })}
            </option>
          ))}
        </select>
      ))}
      {race.deals > 1 && (
        <select aria-label={t("Deal")} {...bound("deal")}>
          {numbers.map((number) => (
            <option key={number} value={number}>
              {t("Deal {number}", { number })}
            </option>
          ))}
        </select>
      )}
    </div>
  );
  return (
    <Games
      key={JSON.stringify(chosen)}
      race={race}
      pair={[left, right]}
      index={deal - 1}
      picker={picker}
    />
  );
}

export function ComparePage({ id }: { id: string }) {
  useTitle(t("Side by side"));
  return (
    <LoadedScreen from={useRace(id)}>
      {(race) => (
        <>
          <Choice race={race} />
          <RematchCall race={race} />
        </>
      )}
    </LoadedScreen>
  );
}
