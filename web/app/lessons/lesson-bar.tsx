import { defaultView } from "../../settings/view.ts";
import { changeSettings, follow, go, settings, view } from "../state/settings.ts";
import { lessonLink, lessons } from "./lessons.ts";
import "./lessons.css";

export function LessonBar() {
  const number = view.value.lesson;
  const lesson = lessons[number - 1];
  // A lesson's words are about its example, not about files opened meanwhile.
  if (!lesson || !settings.value.example) return null;
  const step = Math.min(view.value.step, lesson.steps.length);
  const { seed, example } = settings.value;
  const { look, attempt } = lesson.steps[step - 1];
  const next =
    step < lesson.steps.length
      ? { label: "Next", run: () => follow(lessonLink(number, step + 1, seed)) }
      : number < lessons.length
        ? { label: "Next lesson", run: () => follow(lessonLink(number + 1, 1)) }
        : { label: "Finish", run: () => go(defaultView) };
  return (
    <section class="banner lesson-bar" aria-label="Lesson">
      <div aria-live="polite">
        <h2>
          <span class="eyebrow">
            Lesson {number}, step {step} of {lesson.steps.length}
          </span>{" "}
          {lesson.title}
        </h2>
        <p>{look}</p>
        <p>
          <b>Try:</b> {attempt}
        </p>
      </div>
      <div class="buttons">
        <button type="button" disabled={step === 1} onClick={() => follow(lessonLink(number, step - 1, seed))}>
          Back
        </button>
        <button type="button" class="primary" onClick={next.run}>
          {next.label}
        </button>
        <button type="button" onClick={() => changeSettings({ seed: (seed % 1e6) + 1 })}>
          {example === "patient" ? "Draw another pair" : "Draw other samples"}
        </button>
        <button type="button" onClick={() => go({ lesson: 0, step: 1 })}>
          Leave
        </button>
      </div>
    </section>
  );
}
