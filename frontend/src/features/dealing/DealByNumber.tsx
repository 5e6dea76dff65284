import { useState } from "preact/hooks";
import { Problem } from "../../net/api";
import { Segments } from "../../ui/controls";
import { dealId } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { useDealer } from "./useDealer";

const NOT_A_NUMBER = new Problem({ code: "bad_deal", detail: "Give a whole number, such as 617." });

export function DealByNumber() {
  const { start, problem } = useDealer();
  const [typed, setTyped] = useState("");
  const [microsoft, setMicrosoft] = useState(false);
  const [isMistyped, setMistyped] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const deal = dealId(typed, microsoft);
    setMistyped(!deal);
    if (deal) start({ deal });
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
      <ProblemNote problem={isMistyped ? NOT_A_NUMBER : problem} />
      <button type="submit">Deal this number</button>
    </form>
  );
}
