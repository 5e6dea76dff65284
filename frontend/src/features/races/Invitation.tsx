import { Tv } from "lucide-preact";
import { LinkButton } from "../../ui/controls";
import { publicAddress, Share } from "../../ui/Share";
import { t } from "../../words/messages";
import type { Race } from "./race";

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

export function Invitation({ race }: { race: Race }) {
  return (
    <section class="panel invitation">
      <h2>{t("Bring your friends")}</h2>
      <QrCode race={race} />
      <p class="aside">
        {race.league
          ? t("The league’s members can join by the code or the link.")
          : t("They point a camera at the code, or follow the link. Nobody needs an account.")}
      </p>
      <div class="tiles">
        <Share label={t("Copy the link")} text={() => publicAddress(`/races/${race.id}`)} />
        <WatchLink race={race} />
      </div>
    </section>
  );
}
