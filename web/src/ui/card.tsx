import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface CardProps {
  title: string;
  note?: string;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, note, class: extra = '', children }: CardProps) {
  const id = useId();
  return (
    <section class={`card stack ${extra}`} aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        {note && <p class="muted">{note}</p>}
      </div>
      {children}
    </section>
  );
}

export function Figures({ values }: { values: Record<string, string> }) {
  return (
    <dl class="figures">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
