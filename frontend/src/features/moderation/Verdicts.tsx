import { ArrowLeft, Ban, Check, PenLine, Undo2, X } from "lucide-preact";
import { api, call } from "../../net/api";
import type { Shapes } from "../../net/types";
import { Button, LinkButton } from "../../ui/controls";
import { dayAndTime } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { phrase, sentences, t } from "../../words/messages";
import { lastDecision, outcomeOf } from "./words";

type Case = Shapes["CaseInFull"];

const CHOICES = {
  release: { icon: Check, label: phrase("Release") },
  remove: { icon: X, label: phrase("Remove", { context: "a win, from the results" }) },
  rename: { icon: PenLine, label: phrase("Rename") },
  bar: { icon: Ban, label: phrase("Bar player") },
};

function Logged({ found, decision }: { found: Case; decision: Shapes["LoggedDecision"] }) {
  const { automatic, by, at, name_before, undone_at, undone_by } = decision;
  const [outcome, gone] = [outcomeOf(found, decision), t("a former moderator")];
  return (
    <p>
      {automatic
        ? t("{outcome} by the site, after a week.", { outcome })
        : t("{outcome} by {name}.", { outcome, name: by ?? gone })}
      <span class="aside">
        {sentences(
          t("{when}.", { when: dayAndTime(at) }),
          name_before && t("The name was {name}.", { name: name_before }),
          undone_at &&
            t("Undone by {name}, {when}.", {
              name: undone_by ?? gone,
              when: dayAndTime(undone_at),
            }),
        )}
      </span>
    </p>
  );
}

/** Shows a case's log, and what can be decided or undone. */
export function Verdicts({ found, onChange }: { found: Case; onChange(): Promise<void> }) {
  const { run, busy, problem } = useAction();
  // A refusal means that someone else was first, so the case is read again either way.
  const send = (request: () => Promise<unknown>) => run(() => request().finally(onChange));
  const decide = (verdict: keyof typeof CHOICES) => {
    const params = { path: { case_id: found.id } };
    return call(api.POST("/api/v1/desk/cases/{case_id}/", { params, body: { verdict } }));
  };
  const undo = (decision_id: number) =>
    call(
      api.POST("/api/v1/desk/decisions/{decision_id}/undo/", { params: { path: { decision_id } } }),
    );
  const last = lastDecision(found);
  return (
    <>
      {found.decisions.length > 0 && (
        <div class="stack note" role="status">
          {found.decisions.map((decision) => (
            <Logged key={decision.id} found={found} decision={decision} />
          ))}
        </div>
      )}
      <div class="verdicts">
        <ProblemNote problem={problem} />
        {found.verdicts.map((verdict) => (
          <Button
            key={verdict}
            icon={CHOICES[verdict].icon}
            label={verdict === "release" && !found.win ? t("Dismiss") : t(CHOICES[verdict].label)}
            disabled={busy}
            onClick={() => send(() => decide(verdict))}
          />
        ))}
        {!found.open && (
          <LinkButton icon={ArrowLeft} label={t("To the queue")} href="/desk" primary />
        )}
        {!found.open && last && (
          <Button
            icon={Undo2}
            label={t("Undo", { context: "a decision" })}
            disabled={busy}
            onClick={() => send(() => undo(last.id))}
          />
        )}
      </div>
    </>
  );
}
