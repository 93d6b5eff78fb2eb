export function LessonList() {
  return null;
}
