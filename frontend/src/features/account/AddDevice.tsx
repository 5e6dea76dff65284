import { CircleCheck } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, call, serverNow } from "../../net/api";
import type { Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { Dialog } from "../../ui/Dialog";
import { clock } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { useTicks } from "../../ui/useTicks";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { deviceName } from "./deviceName";

const TYPED_AT = "/accounts/pair";
const LOOK_EVERY_MS = 2000;
/** A reader needs this many light squares around a QR code. */
const MARGIN = 4;

function QrCode({ rows }: { rows: string[] }) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * MARGIN;
  return (
    <svg viewBox={`-${MARGIN} -${MARGIN} ${side} ${side}`} role="img" aria-label={t("QR code")}>
      <path d={squares.join("")} />
    </svg>
  );
}

interface CodeProps {
  pairing: Shapes["DeviceCode"];
  look(): void;
  onRenew(): void;
}

function Code({ pairing, look, onRenew }: CodeProps) {
  useTicks(1000);
  const left = Date.parse(pairing.expires_at) - serverNow();
  const isOver = left <= 0;
  useEffect(() => {
    if (isOver) return look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isOver]);
  if (isOver) {
    return (
      <>
        <p role="status">{t("That code has run out.")}</p>
        <button type="button" class="primary" onClick={onRenew}>
          {t("Show a new code")}
        </button>
      </>
    );
  }
  const address = <strong>{new URL(pairing.url).host + TYPED_AT}</strong>;
  return (
    <>
      <p>{t("Point the other device’s camera at this.")}</p>
      <QrCode rows={pairing.qr_code} />
      <p>{rich("Or open {address} on it, and type:", { address })}</p>
      <p class="pairing-code" translate={false}>
        {pairing.code}
      </p>
      <p class="aside">
        {t("Tell it to nobody: it opens your account.")}
        <br />
        {t("Time left: {time}", { time: clock(left) })}
      </p>
    </>
  );
}

/** If the server cannot be told, the code still runs out in its own time. */
const withdrawCodes = () => void call(api.DELETE("/api/v1/me/pairings/")).catch(() => {});

interface Props {
  devices: Shapes["Device"][];
  /** Reads the devices again. */
  look(): void;
  onClose(): void;
}

export function AddDevice({ devices, look, onClose }: Props) {
  const [round, setRound] = useState(0);
  const pairing = useLoad(() => call(api.POST("/api/v1/me/pairings/")), [round]);
  useEffect(() => withdrawCodes, []);
  const [known] = useState(() => new Set(devices.map(({ id }) => id)));
  const added = devices.find(({ id }) => !known.has(id));
  return (
    <Dialog title={t("Add a device")} class="add-device" onClose={onClose}>
      {added ? (
        <>
          <CircleCheck size={48} />
          <p role="status">{t("{device} is signed in.", { device: deviceName(added) })}</p>
          <button type="button" class="primary" onClick={onClose}>
            {t("Done")}
          </button>
        </>
      ) : (
        <Loaded from={pairing}>
          {(made) => <Code pairing={made} look={look} onRenew={() => setRound(round + 1)} />}
        </Loaded>
      )}
    </Dialog>
  );
}
