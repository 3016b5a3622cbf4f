type Figure = number | null | undefined;

const isShown = (value: Figure): value is number => Number.isFinite(value);

/** With a true minus sign, and none before a value that rounds to zero. A dash stands for no value. */
export function fixed(value: Figure, digits = 2): string {
  return isShown(value)
    ? value
        .toFixed(digits)
        .replace(/^-(?=[0.]*$)/, '')
        .replace('-', '−')
    : '–';
}

export const percent = (share: Figure, digits = 0) => (isShown(share) ? `${fixed(100 * share, digits)}%` : '–');
export const whole = (count: number) => count.toLocaleString('en');
export const counted = (count: number, one: string, many = `${one}s`) => `${whole(count)} ${count === 1 ? one : many}`;
export const between = ([lower, upper]: readonly Figure[], digits = 2) =>
  `${fixed(lower, digits)} to ${fixed(upper, digits)}`;

/** A file name without its extension, and with nothing that a file system might refuse. */
export const fileStem = (name: string) =>
  name
    .replace(/\.\w+$/, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase() || 'test';
