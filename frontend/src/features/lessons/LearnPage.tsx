import { Check, GraduationCap, Puzzle, Shuffle } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { me } from "../../net/me";
import { accountPage } from "../../ui/accountPage";
import { Button, LinkButton } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
import { useDealer } from "../dealing/useDealer";
import { LESSONS, PARTS } from "./course";
import type { Lesson } from "./exercise";
import { Pips } from "./Pips";
import { progress, syncProgress } from "./progress";
import "./learn.css";

const doneIn = ({ name, exercises }: Lesson) =>
  Math.min(progress.value[name] ?? 0, exercises.length);

const isFinished = (lesson: Lesson) => doneIn(lesson) === lesson.exercises.length;

const total = (of: (lesson: Lesson) => number) => LESSONS.reduce((sum, each) => sum + of(each), 0);

/** Looks on from the furthest lesson that was begun, and then among any that were skipped. */
function nextLesson(): Lesson | undefined {
  const furthest = Math.max(...LESSONS.map((lesson, index) => (doneIn(lesson) ? index : 0)));
  return [...LESSONS.slice(furthest), ...LESSONS].find((lesson) => !isFinished(lesson));
}

function Entry({ lesson }: { lesson: Lesson }) {
  return (
    <li>
      <a href={`/learn/${lesson.name}`}>
        <b aria-hidden="true" data-done={isFinished(lesson) || undefined}>
          {isFinished(lesson) ? <Check size={18} /> : LESSONS.indexOf(lesson) + 1}
        </b>
        <span>
          {t(lesson.title)}
          <span class="aside">{t(lesson.summary)}</span>
        </span>
        <Pips done={doneIn(lesson)} of={lesson.exercises.length} />
      </a>
    </li>
  );
}

function NextLesson({ lesson }: { lesson: Lesson }) {
  const isBegun = LESSONS.some(doneIn);
  return (
    <>
      <h1>{t("Learn to play")}</h1>
      <p>
        {isBegun
          ? t("You have done {done} of the {all} exercises.", {
              done: total(doneIn),
              all: total(({ exercises }) => exercises.length),
            })
          : t(
              "Short lessons on the real table, with no clock. Take them in order, or pick any one.",
            )}
      </p>
      <LinkButton
        icon={GraduationCap}
        label={
          isBegun ? t("Continue: {lesson}", { lesson: lesson.title }) : t("Start the first lesson")
        }
        href={`/learn/${lesson.name}`}
        primary
      />
    </>
  );
}

function WhatNext() {
  const { start, busy, problem } = useDealer();
  return (
    <>
      <h1>{t("You are ready to play")}</h1>
      <p>
        {t(
          "Try a whole deal. Undo is free, and Hint is there if you are stuck. The puzzles are like these lessons, and get harder as you get better.",
        )}
      </p>
      <div class="tiles">
        <Button
          icon={Shuffle}
          label={t("An easy deal")}
          primary
          disabled={busy}
          onClick={() => start({ pick: "winnable", level: "easy" })}
        />
        <LinkButton icon={Puzzle} label={t("Puzzles")} href="/puzzles" />
      </div>
      <ProblemNote problem={problem} />
    </>
  );
}

export function LearnPage() {
  const { query } = useLocation();
  useEffect(() => {
    const catchUp = () => document.hidden || syncProgress();
    catchUp();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, []);
  // Someone who skipped what they knew is led on from the last lesson all the same.
  const next = "finished" in query ? undefined : nextLesson();
  return (
    <Page title={t("Lessons")} narrow>
      <section class="panel">{next ? <NextLesson lesson={next} /> : <WhatNext />}</section>
      {PARTS.map(({ title, lessons }) => (
        <section key={t(title)} class="panel course">
          <h2>{t(title)}</h2>
          <ol class="list">
            {lessons.map((lesson) => (
              <Entry key={lesson.name} lesson={lesson} />
            ))}
          </ol>
        </section>
      ))}
      {me.value.is_guest && LESSONS.some(doneIn) && (
        <div class="panel">
          <p>
            {rich(
              "Your progress is kept in this browser. {link}Sign up{/link} to have it on every device.",
              { link: linkTo(accountPage("signup")) },
            )}
          </p>
        </div>
      )}
    </Page>
  );
}
