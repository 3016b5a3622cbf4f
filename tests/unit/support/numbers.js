export const times = (length, make) => Array.from({ length }, (_, i) => make(i));
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const spaced = (lower, upper, points) => times(points, (i) => lower + (i * (upper - lower)) / (points - 1));

/** Of equals, the first. */
export const indexOfMax = (values) => values.reduce((best, value, i) => (value > values[best] ? i : best), 0);

/** Uniform numbers in (0, 1), by the Park-Miller generator. */
export function uniforms(seed) {
  let state = ((seed + 1) * 2654435761) % 2147483647;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
