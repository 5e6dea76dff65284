import { useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso";
import { Problem } from "../../net/api";
import { BackHeader } from "../../ui/BackHeader";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { t } from "../../words/messages";
import { LESSONS } from "./course";
import { ExerciseView } from "./ExerciseView";
import type { Exercise, Lesson } from "./exercise";
import { Pips } from "./Pips";
import { progress, recordProgress } from "./progress";
import "../playback/replay-view.css";
import "./lesson.css";

const noSuchLesson = () =>
  new Problem({ code: "not_found", detail: t("There is no such lesson.") });

function LessonScreen({ lesson }: { lesson: Lesson }) {
  const { name, title, exercises } = lesson;
  useTitle(t(title));
  // A lesson goes on from where it was left, and one that is finished starts again.
  const [index, setIndex] = useState(
    Math.min(progress.peek()[name] ?? 0, exercises.length) % exercises.length,
  );
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const { route } = useLocation();
  const onward =
    index + 1 < exercises.length
      ? { label: t("Next"), go: () => setIndex(index + 1) }
      : {
          label: next ? t("Next lesson") : t("Finish"),
          go: () => route(next ? `/learn/${next.name}` : "/learn?finished"),
        };
  return (
    <main class="table-screen replay lesson-screen">
      <BackHeader href="/learn" label={t("Lessons")}>
        <Pips done={index} of={exercises.length} hasCurrent />
      </BackHeader>
      <ExerciseView
        key={index}
        title={t("{number}. {title}", { number: LESSONS.indexOf(lesson) + 1, title })}
        exercise={exercises[index] as Exercise}
        onward={onward}
        onDone={() => recordProgress(name, index + 1)}
      />
    </main>
  );
}

export function LessonPage() {
  const { params } = useRoute();
  const data = LESSONS.find(({ name }) => name === params.name);
  return (
    <LoadedScreen from={{ data, problem: data ? undefined : noSuchLesson(), reload() {} }}>
      {(lesson) => <LessonScreen key={lesson.name} lesson={lesson} />}
    </LoadedScreen>
  );
}
