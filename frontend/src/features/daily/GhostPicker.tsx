import { useEffect, useRef } from "preact/hooks";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { clock } from "../../ui/format";
import { t } from "../../words/messages";

/** No socket tells of a win by a league mate who is hidden from the leaderboard. */
const POLL_MS = 60_000;

interface Props {
  date: string;
  /** This many have won so far. Each may be a new ghost, which is asked for in about `paceMs`. */
  wins?: number;
  paceMs?: number;
  value: string;
  onChange(rival: string): void;
}

export function GhostPicker({ date, wins, paceMs = 0, value, onChange }: Props) {
  const read = () => call(api.GET("/api/v1/daily/{date}/ghosts/", { params: { path: { date } } }));
  const { data, reloadInAbout } = useLive({ read, expiresInMs: () => POLL_MS }, [date]);
  const known = useRef(wins);
  useEffect(() => {
    if (wins !== known.current) reloadInAbout(paceMs);
    known.current = wins;
  }, [wins]);
  if (!data?.results.length) return null;
  return (
    <label class="field">
      {t("Race a ghost")}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{t("Nobody")}</option>
        {data.results.map(({ id, name, elapsed_ms, simulated }) => (
          <option key={id} value={id}>
            {simulated
              ? t("{name} (simulated), {time}", { name, time: clock(elapsed_ms) })
              : t("{name}, {time}", { name, time: clock(elapsed_ms) })}
          </option>
        ))}
      </select>
    </label>
  );
}
