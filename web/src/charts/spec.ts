// What a chart shows, apart from how it is drawn.

export interface Point {
  x: number;
  /** `null` leaves a gap. */
  y: number | null;
  /** The ends of a band around `y`. */
  band?: [number, number];
  /** Added to the tooltip. */
  note?: string;
}

export interface Series {
  name: string;
  colour: string;
  points: Point[];
  /** Default: a plain line. */
  style?: 'area' | 'dashed' | 'dots' | 'scatter' | 'bars';
  /** Written at the series' highest point, so that colour is not the only cue. */
  tag?: string;
}

export interface Axis {
  label: string;
  /** Default 2 for x and 3 for y. With 0, ticks fall on whole numbers only. */
  digits?: number;
  domain?: [number, number];
}

export interface ChartSpec {
  x: Axis;
  y: Axis;
  series: Series[];
  /** Labelled vertical lines. */
  markers?: { x: number; label: string }[];
  height?: number;
}

export const DEFAULT_HEIGHT = 240;
export const ABILITY: Axis = { label: 'Ability θ' };
export const COLOURS = { accent: 'var(--accent)', second: 'var(--second)', muted: 'var(--muted)' };

/** Hues in order from blue to red. Neighbours also differ in lightness, which the theme sets. */
export function categoryColour(category: number, count: number): string {
  const hue = 275 - (250 * category) / Math.max(1, count - 1);
  return `oklch(var(--category-${category % 2 ? 'odd' : 'even'}) 0.15 ${hue.toFixed(0)})`;
}

/** Points from rows that each have an ability. */
export const byAbility = <Row extends { theta: number }>(rows: Row[], y: (row: Row) => number | null): Point[] =>
  rows.map((row) => ({ x: row.theta, y: y(row) }));
