import { QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, nullOn, serverNow } from "../../net/api";
import type { Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { Confirm } from "../../ui/Confirm";
import { Button } from "../../ui/controls";
import { DAY_MS, dayAndTime, localDay } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { t } from "../../words/messages";
import { AddDevice } from "./AddDevice";
import { deviceName } from "./deviceName";
import "./devices.css";

type Device = Shapes["Device"];

/** The server notes a device's use once a week, so a newer one is known by its sign-in. */
function whenUsed({ current, signed_in_at, seen_at }: Device): string {
  if (current) return t("This device");
  return signed_in_at && serverNow() - Date.parse(signed_in_at) < 7 * DAY_MS
    ? t("Signed in on {day}", { day: dayAndTime(signed_in_at) })
    : t("Last used around {day}", { day: localDay(seen_at) });
}

function Row({ device, onSignedOut }: { device: Device; onSignedOut(): void }) {
  const [isAsking, setAsking] = useState(false);
  const name = deviceName(device);
  const signOut = async () => {
    const params = { path: { device_id: device.id } };
    await call(api.DELETE("/api/v1/me/devices/{device_id}/", { params })).catch(
      nullOn("not_found"),
    );
    onSignedOut();
  };
  return (
    <li>
      <span>
        {name}
        <span class="aside">{whenUsed(device)}</span>
      </span>
      {!device.current && (
        <button type="button" onClick={() => setAsking(true)}>
          {t("Sign out")}
        </button>
      )}
      {isAsking && (
        <Confirm
          title={t("Sign out {device}?", { device: name })}
          yes={t("Sign out")}
          onYes={signOut}
          onClose={() => setAsking(false)}
        >
          <p>{t("If it is not yours, also change your password and look over your ways in.")}</p>
        </Confirm>
      )}
    </li>
  );
}

export function Devices() {
  const devices = useLoad(() => call(api.GET("/api/v1/me/devices/")), []);
  const [isAdding, setAdding] = useState(false);
  return (
    <section class="panel">
      <h2>{t("Devices")}</h2>
      <Loaded from={devices}>
        {({ results }) => (
          <>
            <ul class="devices">
              {results.map((device) => (
                <Row key={device.id} device={device} onSignedOut={devices.reload} />
              ))}
            </ul>
            <Button icon={QrCode} label={t("Add a device")} onClick={() => setAdding(true)} />
            {isAdding && (
              <AddDevice devices={results} look={devices.reload} onClose={() => setAdding(false)} />
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}
