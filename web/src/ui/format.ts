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

/** An extension starts with a letter, so "v1.2" has none. */
export const withoutExtension = (name: string) => name.replace(/\.[a-z]\w{1,4}(?= \(\d+\)$|$)/i, '');

/** With nothing that a file system might refuse. A point between digits stays. */
export const safeName = (title: string) =>
  title
    .replace(/(?:[^\p{L}\p{N}.]|\.(?!\d))+/gu, '-')
    .replace(/^[-.]+|-$/g, '')
    .toLowerCase() || 'test';

export const fileStem = (name: string) => safeName(withoutExtension(name));
