import { Settings } from "lucide-preact";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { useMonth } from "../../ui/address";
import { Figures, LinkButton } from "../../ui/controls";
import { monthName, numeral } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { phrase, t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
import { Calendar } from "../daily/Calendar";
import { afterMidnightMs } from "../daily/day";
import { Report } from "../moderation/Report";
import { Ornaments } from "../ornaments/Ornament";
import { Badges } from "./Badges";
import { Ratings } from "./Ratings";
import { Records } from "./Records";
import "./profile.css";

type Profile = Shapes["Profile"];
type Figure = [label: string, value: string | number];

const WHILE_COUNTING_MS = 3000;

function HeadToHead({ name, record }: { name: string; record: Shapes["HeadToHead"] }) {
  const { ahead, behind, tied } = record;
  const count = ahead + behind + tied;
  if (!count) return <p class="aside">{t("You have no recent rated daily or race in common.")}</p>;
  return (
    <div class="head-to-head">
      <p>
        <span>{t("You")}</span>
        <strong>
          {ahead} – {behind}
        </strong>
        <bdi>{name}</bdi>
      </p>
      <p class="aside">
        {t(
          [
            "Who finished ahead, in {count} recent rated result",
            "Who finished ahead, in {count} recent rated results",
          ],
          { count },
        )}{" "}
        {tied > 0 && t("({tied} tied)", { tied })}
      </p>
    </div>
  );
}

const PLACES = {
  first: phrase("first place"),
  second: phrase("second place"),
  third: phrase("third place"),
};

const total = ({ first, second, third }: Shapes["Podiums"]) => first + second + third;

function Medals({ of, podiums }: { of: string; podiums: Shapes["Podiums"] }) {
  if (!total(podiums)) return null;
  return (
    <p class="podiums">
      <strong>{of}</strong>
      {Object.entries(PLACES).map(([place, name], index) => (
        <span key={place}>
          <span class={`medal ${place}`} role="img" aria-label={t(name)}>
            {index + 1}
          </span>
          ×{numeral(podiums[place as keyof typeof PLACES])}
        </span>
      ))}
    </p>
  );
}

function Overview({ profile }: { profile: Profile }) {
  const { name, podiums, race_podiums, daily_streak, head_to_head } = profile;
  const isOwn = name === me.value.name;
  const record: Figure[] = [
    [t("Games won"), numeral(profile.won)],
    [t("Daily streak"), daily_streak.current],
    [t("Best daily streak"), daily_streak.best],
  ];
  const honours: Figure[] = [
    [t("Perfect games"), profile.perfect_games],
    [t("Best climb"), profile.best_climb],
    [t("Podiums"), total(podiums) + total(race_podiums)],
  ];
  return (
    <section class="panel">
      <header>
        <div class="whose">
          <h1>
            <bdi>{name}</bdi> {profile.simulated && <span class="tag">{t("simulated")}</span>}
          </h1>
          <p class="aside">{t("Here since {month}", { month: monthName(profile.joined) })}</p>
        </div>
        {isOwn && <LinkButton icon={Settings} label={t("Account")} href="/profile" />}
        <Report player={name} />
      </header>
      {profile.hidden && (
        <p class="note">
          {isOwn
            ? t("You are hidden: only your friends see this page.")
            : t("This player is hidden: only their friends see this page.")}
        </p>
      )}
      {profile.counting && (
        <p class="note" role="status">
          {t("Older games are still being counted.")}
        </p>
      )}
      <Figures of={isOwn ? honours : [...record, ...honours]} />
      <Medals of={t("Dailies")} podiums={podiums} />
      <Medals of={t("Races")} podiums={race_podiums} />
      {head_to_head && <HeadToHead name={name} record={head_to_head} />}
      {isOwn ? (
        <p class="aside">
          {rich(
            "Others also see your {progress}ratings and records{/progress} here, and your {calendar}dailies{/calendar}.",
            { progress: linkTo("/progress"), calendar: linkTo("/calendar") },
          )}
        </p>
      ) : (
        <p class="aside">{t("A daily counts here once its day has closed.")}</p>
      )}
    </section>
  );
}

function Days({ name }: { name: string }) {
  const [month, setMonth] = useMonth();
  const params = { path: { name }, query: { month } };
  const read = async () => {
    const found = await call(api.GET("/api/v1/players/{name}/calendar/", { params }));
    // Another's open day is a secret. Marked as open to play, it would seem not to be played.
    const days = found.days.filter(({ result }) => result !== "open");
    return { ...found, days };
  };
  const days = useLive({ read, expiresInMs: afterMidnightMs }, [name, month]);
  return (
    <section class="panel">
      <h2>{t("Dailies", { context: "heading of a calendar" })}</h2>
      <Calendar from={days} month={month} onTurn={setMonth} />
    </section>
  );
}

export function ProfilePage({ name: asked }: { name: string }) {
  const profile = useLive<Profile>(
    {
      read: () => call(api.GET("/api/v1/players/{name}/", { params: { path: { name: asked } } })),
      expiresInMs: ({ counting }) => (counting ? WHILE_COUNTING_MS : undefined),
    },
    [asked],
  );
  if (profile.problem?.code === "not_found") {
    return (
      <Page title={t("No profile")} narrow>
        <section class="panel">
          <Empty>
            <h1>{t("No profile to show")}</h1>
            <p>{profile.problem.message}</p>
            {history.length > 1 && (
              <button type="button" onClick={() => history.back()}>
                {t("Go back")}
              </button>
            )}
          </Empty>
        </section>
      </Page>
    );
  }
  return (
    <Page title={profile.data?.name ?? t("Profile")}>
      <StaleNote from={profile} />
      <Loaded from={profile} framed>
        {(found) => (
          <div class="halves">
            <div class="stack">
              <Overview profile={found} />
              {found.name !== me.value.name && (
                <section class="panel">
                  <h2>{t("Ratings and records")}</h2>
                  <Ratings profile={found} />
                  {found.levels.some(({ played }) => played) && <Records levels={found.levels} />}
                </section>
              )}
            </div>
            <div class="stack">
              <Ornaments months={found.ornaments} />
              <Badges badges={found.badges} isOwn={found.name === me.value.name} />
              {found.name !== me.value.name && <Days key={found.name} name={found.name} />}
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
