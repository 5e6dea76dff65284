import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../net/api";
import { dealId } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { prefer, preferences } from "../../ui/preferences";
import { t } from "../../words/messages";
import { CellsChoice } from "./Choices";
import { useDealer } from "./useDealer";

export const notANumber = () =>
  new Problem({ code: "bad_deal", detail: t("Give a whole number, such as 617.") });

export const NUMBERINGS: [boolean, string][] = [
  [false, "Snowberry"],
  [true, "Microsoft"],
];

export function DealByNumber() {
  const { start, problem } = useDealer();
  const [typed, setTyped] = useState("");
  const { microsoftNumbers: microsoft, cells } = preferences.value;
  const [isMistyped, setMistyped] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  // After the dialog has opened, which gives the focus to its first button.
  useEffect(() => field.current?.focus(), []);
  const submit = (event: Event, microsoftNumbers = microsoft) => {
    event.preventDefault();
    if (microsoftNumbers !== microsoft) prefer({ microsoftNumbers });
    const deal = dealId(typed, microsoftNumbers);
    setMistyped(!deal);
    if (deal) start({ deal, cells });
  };
  return (
    <form onSubmit={submit}>
      <label class="field">
        {t("Deal number")}
        <input
          ref={field}
          inputMode="numeric"
          autoComplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <CellsChoice />
      <ProblemNote problem={isMistyped ? notANumber() : problem} />
      <div class="tiles">
        {NUMBERINGS.map(([isMicrosofts, name]) => (
          // Enter deals in the numbering that was used last.
          <button
            key={name}
            type={isMicrosofts === microsoft ? "submit" : "button"}
            onClick={(event) => submit(event, isMicrosofts)}
          >
            {t("{name} deal", { name })}
          </button>
        ))}
      </div>
      <p>
        <a href={`/history/numbers?at=${dealId(typed, microsoft) ?? ""}`}>
          {t("Numbers that you have won")}
        </a>
      </p>
    </form>
  );
}
