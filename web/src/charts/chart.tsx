import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Table } from '../ui/table.js';
import { draw } from './draw.js';
import { readingsOf } from './readings.js';
import { type ChartSpec, DEFAULT_HEIGHT } from './spec.js';

export const Swatch = ({ colour, style = '' }: { colour: string; style?: string }) => (
  <span class={`swatch ${style}`} style={{ color: colour }} />
);

function DataTable({ title, spec }: { title: string; spec: ChartSpec }) {
  const readings = readingsOf(spec);
  return (
    <Table
      label={title}
      columns={[spec.x.label, ...spec.series.map(({ name }) => name)]}
      count={readings.length}
      row={(i) => [readings[i].at, ...spec.series.map((_, k) => readings[i].values[k] ?? '–')]}
    />
  );
}

interface ChartProps extends ChartSpec {
  title: string;
  /** What the chart says, for those who cannot see it. */
  summary: string;
}

/** A chart with its legend, tooltip and data table, as wide as its container. */
export function Chart({ title, summary, ...spec }: ChartProps) {
  const canvas = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [showsData, setShowsData] = useState(false);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    observer.observe(canvas.current as Element);
    return () => observer.disconnect();
  }, []);
  // Comparing is far cheaper than drawing, and keeps an open tooltip open.
  useLayoutEffect(() => {
    if (width > 0) canvas.current?.replaceChildren(draw(spec, width));
  }, [width, JSON.stringify(spec)]);

  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div
        ref={canvas}
        role="img"
        aria-label={`${title}. ${summary}`}
        style={{ height: `${spec.height ?? DEFAULT_HEIGHT}px` }}
      />
      {spec.series.length > 1 && (
        <ul class="legend">
          {spec.series.map(({ name, colour, style }) => (
            <li key={name}>
              <Swatch colour={colour} style={style} />
              {name}
            </li>
          ))}
        </ul>
      )}
      <details onToggle={(event) => setShowsData(event.currentTarget.open)}>
        <summary>Show the numbers</summary>
        {showsData && <DataTable title={title} spec={spec} />}
      </details>
    </figure>
  );
}
