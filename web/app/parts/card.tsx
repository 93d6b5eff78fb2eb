import type { ComponentChildren } from "preact";
import { Said } from "./said.tsx";

interface CardProps {
  title: ComponentChildren;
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
        <h2>
          <Said>{title}</Said>
        </h2>
        {actions}
      </header>
      {about && (
        <p class="about">
          <Said>{about}</Said>
        </p>
      )}
      {children}
    </section>
  );
}

/** Says why there is nothing here, and offers the next step. */
export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="card empty wide">
      <h2>
        <Said>{title}</Said>
      </h2>
      {children}
    </section>
  );
}
