import { CloudOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../words/messages";
import { accountPage } from "./accountPage";
import "./loaded.css";

export interface Problem {
  message: string;
  code?: string;
  proofPage?: string;
  /** Trying again may help. */
  isPassing: boolean;
}

export interface Loading<T> {
  data?: T;
  problem?: Problem;
  /** Keeps showing what there is until the new answer comes. */
  reload(): void;
}

export function Waiting({ children = t("Loading…") }: { children?: ComponentChildren }) {
  return (
    <p class="waiting" role="status">
      <span class="spinner" />
      {children}
    </p>
  );
}

function ProofLink({ page, class: className }: { page: string; class?: string }) {
  const next = location.pathname + location.search;
  return (
    <a class={className} href={`${page}?${new URLSearchParams({ next })}`}>
      {t("Confirm that it is you")}
    </a>
  );
}

export function ProblemNote({ problem }: { problem?: Problem }) {
  return problem ? (
    <p class="note bad" role="alert">
      {problem.message} {problem.proofPage && <ProofLink page={problem.proofPage} />}
    </p>
  ) : null;
}

/** Warns that what is still shown could not be read again. */
export function StaleNote({ from }: { from: Loading<unknown> }) {
  return from.data !== undefined && from.problem ? (
    <p class="note bad" role="status">
      {t("This may be out of date.")} {from.problem.message}{" "}
      {from.problem.proofPage && <ProofLink page={from.problem.proofPage} />}
    </p>
  ) : null;
}

export function Empty({ children }: { children: ComponentChildren }) {
  return (
    <div class="empty">
      <img src="/static/icons/mark.svg" alt="" width="56" height="56" />
      {children}
    </div>
  );
}

interface Props<T> {
  from: Loading<T>;
  /** Puts the waiting and the error on a panel, for a page that has none until it has data. */
  framed?: boolean;
  children: (data: T) => ComponentChildren;
}

export function Loaded<T>({ from: { data, problem, reload }, framed, children }: Props<T>) {
  if (data !== undefined) return <>{children(data)}</>;
  return (
    <div class={framed ? "panel" : undefined}>
      {problem ? (
        <div class="empty">
          {problem.isPassing && <CloudOff size={36} />}
          <p role="alert">{problem.message}</p>
          {(problem.code === "account_required" || problem.code === "signed_out") && (
            <a class="button primary" href={accountPage("login")}>
              {t("Sign in")}
            </a>
          )}
          {problem.proofPage && <ProofLink page={problem.proofPage} class="button primary" />}
          {problem.isPassing ? (
            <button type="button" onClick={reload}>
              {t("Try again")}
            </button>
          ) : (
            <a class="button" href="/">
              {t("Back to the cabin")}
            </a>
          )}
        </div>
      ) : (
        <Waiting />
      )}
    </div>
  );
}
