import { writeLink } from "../../settings/link.ts";
import { lessonLink, lessons } from "./lessons.ts";
import "./lessons.css";

export function LessonList() {
  return (
    <section class="lesson-list" aria-label="Lessons">
      <h2>Learn with the live charts</h2>
      <ol>
        {lessons.map(({ title, about }, i) => (
          <li key={title}>
            <a class="card" href={`#${writeLink(lessonLink(i + 1, 1))}`} onClick={() => scrollTo(0, 0)}>
              <span class="eyebrow">Lesson {i + 1}</span>
              <b>{title}</b>
              <span class="help">{about}</span>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
