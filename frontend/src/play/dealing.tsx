/** Ways to get a new casual game. */

import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Problem } from "../net/api";
import { startGame, tableFor } from "../net/games";
import type { Level, Shapes } from "../net/types";
import { Segments } from "../ui/controls";
import { capital, dealId } from "../ui/format";
import { ProblemNote } from "../ui/Loaded";
import { prefer, preferences } from "../ui/preferences";
import { useAction } from "../ui/useAsync";

const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

export function useDealer() {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  const start = (ask: () => Shapes["NewGame"]) =>
    run(async () => route(tableFor(await startGame(ask()))));
  const deal = (winnable = preferences.value.winnable) =>
    start(() =>
      winnable ? { pick: "winnable", level: preferences.value.level } : { pick: "random" },
    );
  return { start, deal, busy, problem };
}

export function LevelPicker() {
  return (
    <Segments<Level | null>
      label="Level"
      options={[[null, "Any"], ...LEVELS.map((level): [Level, string] => [level, capital(level)])]}
      value={preferences.value.level}
      onChange={(level) => prefer({ level })}
    />
  );
}

export function DealByNumber() {
  const { start, problem } = useDealer();
  const [typed, setTyped] = useState("");
  const [microsoft, setMicrosoft] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    start(() => {
      const deal = dealId(typed, microsoft);
      if (deal) return { deal };
      throw new Problem({ code: "bad_deal", detail: "Give a whole number, such as 617." });
    });
  };
  return (
    <form onSubmit={submit}>
      <label class="field">
        Deal number
        <input
          inputMode="numeric"
          autoComplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Segments
        label="Numbering"
        options={[
          [false, "Snowberry"],
          [true, "Microsoft"],
        ]}
        value={microsoft}
        onChange={setMicrosoft}
      />
      <ProblemNote problem={problem} />
      <button type="submit">Deal this number</button>
    </form>
  );
}
