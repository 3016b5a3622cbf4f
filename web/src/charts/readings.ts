import { between, fixed } from '../ui/format.js';
import type { ChartSpec, Point } from './spec.js';

/** Every series' value at one x, as text. Tooltips and data tables both show these. */
export interface Reading {
  x: number;
  /** The highest value there. */
  top: number;
  at: string;
  values: (string | undefined)[];
}

export function readingsOf({ x, y, series }: ChartSpec): Reading[] {
  const digits = y.digits ?? 3;
  const describe = ({ y: value, band, note }: Point) =>
    [fixed(value, digits), band && `(${between(band, digits)})`, note && `· ${note}`].filter(Boolean).join(' ');
  const readings = new Map<number, Reading>();
  series.forEach(({ points }, index) => {
    for (const point of points.filter(({ y: value }) => value !== null)) {
      const reading = readings.get(point.x) ?? { x: point.x, top: -Infinity, at: fixed(point.x, x.digits), values: [] };
      reading.top = Math.max(reading.top, point.y as number);
      reading.values[index] = describe(point);
      readings.set(point.x, reading);
    }
  });
  return [...readings.values()].sort((a, b) => a.x - b.x);
}
