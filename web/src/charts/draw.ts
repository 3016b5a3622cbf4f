import * as Plot from '@observablehq/plot';
import { type Reading, readingsOf } from './readings.js';
import { type Axis, type ChartSpec, DEFAULT_HEIGHT, type Point, type Series } from './spec.js';

const XY = { x: 'x', y: 'y' };
const HALO = { stroke: 'var(--surface)', strokeWidth: 4, paintOrder: 'stroke' };

function seriesMarks({ points, colour, style, tag }: Series, index: number, all: Series[]): Plot.Markish[] {
  if (style === 'bars') {
    const edge = (side: number) => (point: Point) => point.x - 0.4 + (0.8 * (index + side)) / all.length;
    return [Plot.rectY(points, { x1: edge(0), x2: edge(1), y: 'y', fill: colour })];
  }
  if (style === 'scatter') return [Plot.dot(points, { ...XY, r: 4, fill: colour, fillOpacity: 0.8 })];
  const wash = { x: 'x', fill: colour, fillOpacity: 0.14, clip: true };
  const strokeDasharray = style === 'dashed' ? '5 4' : undefined;
  return [
    style === 'area' ? Plot.areaY(points, { ...wash, y: 'y' }) : null,
    points[0]?.band
      ? Plot.areaY(points, { ...wash, y1: (point) => point.band[0], y2: (point) => point.band[1] })
      : null,
    Plot.line(points, { ...XY, stroke: colour, strokeWidth: 2, strokeDasharray, clip: style !== 'dots' }),
    style === 'dots' ? Plot.dot(points, { ...XY, r: 3, fill: colour }) : null,
    tag
      ? Plot.text(points, Plot.selectMaxY({ ...XY, ...HALO, text: () => tag, fill: colour, dy: -9, fontWeight: 700 }))
      : null,
  ];
}

/** Labels of markers that lie close together take turns on three rows. */
function markerMarks(markers: NonNullable<ChartSpec['markers']>): Plot.Markish[] {
  const sorted = markers.toSorted((a, b) => a.x - b.x);
  return sorted.flatMap((marker, i) => [
    Plot.ruleX([marker.x], { strokeOpacity: 0.45, strokeDasharray: '2 3', insetTop: 14 + 13 * (i % 3) }),
    Plot.text([marker], { x: 'x', text: 'label', frameAnchor: 'top', dy: 13 * (i % 3), ...HALO, fill: 'currentColor' }),
  ]);
}

function tooltipMarks(spec: ChartSpec): Plot.Markish[] {
  const readings = readingsOf(spec);
  const title = ({ at, values }: Reading) =>
    [`${spec.x.label}: ${at}`, ...values.flatMap((value, i) => `${spec.series[i].name}: ${value}`)].join('\n');
  return [
    Plot.ruleX(readings, Plot.pointerX({ x: 'x', strokeOpacity: 0.5 })),
    Plot.tip(
      readings,
      Plot.pointerX({
        x: 'x',
        y: 'top',
        title,
        fill: 'var(--surface)',
        stroke: 'var(--edge)',
        lineHeight: 1.25,
        fontSize: 12,
        className: 'tooltip',
      }),
    ),
  ];
}

function axisOptions({ label, digits, domain }: Axis): Plot.ScaleOptions {
  const wholeOnly = (value: number) => (Number.isInteger(value) ? value.toLocaleString('en') : '');
  return {
    label,
    domain,
    labelArrow: 'none',
    tickSize: 0,
    tickPadding: 7,
    tickFormat: digits === 0 ? wholeOnly : undefined,
  };
}

export function draw(spec: ChartSpec, width: number): Element {
  const { series, markers = [], height = DEFAULT_HEIGHT } = spec;
  const svg = Plot.plot({
    width,
    height,
    marginTop: 28,
    marginRight: 12,
    marginBottom: 42,
    marginLeft: 42,
    x: {
      ...axisOptions(spec.x),
      inset: series[0].style === 'bars' || series[0].style === 'scatter' ? 12 : 0,
      labelAnchor: 'center',
      labelOffset: 38,
      ticks: Math.max(4, width / 80),
    },
    y: { ...axisOptions(spec.y), grid: true, nice: true, ticks: 4, insetTop: markers.length > 1 ? 30 : 0 },
    marks: [
      Plot.ruleY([0], { strokeOpacity: 0.5 }),
      ...markerMarks(markers),
      ...series.flatMap(seriesMarks),
      ...tooltipMarks(spec),
    ],
  });
  // The content security policy refuses inline styles; the site's own sheet has their like.
  svg.querySelector('style')?.remove();
  svg.setAttribute('aria-hidden', 'true');
  return svg;
}
