import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { clock } from "../../ui/format";

interface Props {
  date: string;
  value: string;
  onChange(rival: string): void;
}

export function GhostPicker({ date, value, onChange }: Props) {
  const read = () => call(api.GET("/api/v1/daily/{date}/ghosts/", { params: { path: { date } } }));
  const { data } = useLive({ read }, [date]);
  if (!data?.results.length) return null;
  return (
    <label class="field">
      Race a ghost
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">Nobody</option>
        {data.results.map(({ id, name, elapsed_ms, simulated }) => (
          <option key={id} value={id}>
            {name}
            {simulated && " (simulated)"}, {clock(elapsed_ms)}
          </option>
        ))}
      </select>
    </label>
  );
}
