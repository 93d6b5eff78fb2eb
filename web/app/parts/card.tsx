import type { ComponentChildren } from "preact";

interface CardProps {
  title: string;
  /** How to read what is in it. */
  about?: ComponentChildren;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  /** Takes a whole row of a `.cards` grid. */
  wide?: boolean;
  children?: ComponentChildren;
}

export function Card({ title, about, actions, wide, children }: CardProps) {
  return (
    <section class={wide ? "card wide" : "card"}>
      <header>
        <h2>{title}</h2>
        {actions}
      </header>
      {about && <p class="about">{about}</p>}
      {children}
    </section>
  );
}

/** Says why there is nothing here, and offers the next step. */
export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="card empty wide">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
