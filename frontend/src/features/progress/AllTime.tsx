import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { Figures } from "../../ui/controls";
import { clock, numeral, percent } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { t } from "../../words/messages";
import { Ratings } from "../profiles/Ratings";
import { Records } from "../profiles/Records";

function RatingsAndRecords({ name }: { name: string }) {
  const read = () => call(api.GET("/api/v1/players/{name}/", { params: { path: { name } } }));
  return (
    <Loaded from={useLoad(read, [name])}>
      {(profile) => (
        <div class="stack">
          <Ratings profile={profile} />
          <Records levels={profile.levels} />
        </div>
      )}
    </Loaded>
  );
}

export function AllTime({ stats }: { stats: Shapes["Statistics"] }) {
  const [wasOpened, setOpened] = useState(false);
  const { name } = me.value;
  const time = (ms: number | null) => (ms === null ? "–" : clock(ms));
  return (
    <section class="panel">
      <h2>{t("All time")}</h2>
      <Figures
        of={[
          [t("Played"), numeral(stats.played)],
          [t("Win rate"), percent(stats.win_rate ?? 0)],
          [t("Median time"), time(stats.median_ms)],
          [t("Win streak"), stats.current_streak],
          [t("Best win streak"), stats.best_streak],
          [t("Best time"), time(stats.best_ms)],
        ]}
      />
      {name && (
        <details onToggle={() => setOpened(true)}>
          <summary>{t("Ratings and records")}</summary>
          {wasOpened && <RatingsAndRecords name={name} />}
        </details>
      )}
    </section>
  );
}
