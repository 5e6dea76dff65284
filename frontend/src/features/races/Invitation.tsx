import { Tv } from "lucide-preact";
import { api, call } from "../../net/api";
import { LinkButton, Switch } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { publicAddress, Share } from "../../ui/Share";
import { isMembersOnly } from "../../ui/site";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { actsAsHost, inRace, type Race, type RaceProps } from "./race";

export function QrCode({ race }: { race: Race }) {
  return (
    <img
      class="qr-code"
      src={`/api/v1/races/${race.id}/qr/`}
      alt={t("QR code of this race’s link")}
      width="180"
      height="180"
    />
  );
}

export const WatchLink = ({ race }: { race: Race }) => (
  <LinkButton icon={Tv} label={t("Big screen")} href={`/races/${race.id}/watch`} />
);

function whoCanJoin({ league, visitors }: Race): string {
  if (league) return t("The league’s members can join by the code or the link.");
  return isMembersOnly && !visitors
    ? t("The site’s members can join by the code or the link.")
    : t("They point a camera at the code, or follow the link. Nobody needs an account.");
}

export function LetVisitorsIn({ race, reload }: RaceProps) {
  const { run, problem } = useAction();
  const change = (visitors: boolean) => {
    const asked = { ...inRace(race.id), body: { visitors } };
    run(() => call(api.PATCH("/api/v1/races/{race_id}/", asked)).then(reload));
  };
  return (
    <>
      <Switch
        label={t("Let visitors in")}
        aside={t("Anyone with the link can join this race, and sees who is in it.")}
        on={race.visitors}
        onChange={change}
      />
      <ProblemNote problem={problem} />
    </>
  );
}

export function Invitation({ race, reload }: RaceProps) {
  const offersVisitors = isMembersOnly && actsAsHost(race) && !race.league;
  return (
    <section class="panel invitation">
      <h2>{t("Bring your friends")}</h2>
      <QrCode race={race} />
      <p class="aside">{whoCanJoin(race)}</p>
      {offersVisitors && <LetVisitorsIn race={race} reload={reload} />}
      <div class="tiles">
        <Share label={t("Copy the link")} text={() => publicAddress(`/races/${race.id}`)} />
        <WatchLink race={race} />
      </div>
    </section>
  );
}
