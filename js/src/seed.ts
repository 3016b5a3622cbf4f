/** For when the caller gives no seed. It is recorded, so the run can be repeated. */
export function drawSeed(): number {
  return Math.floor(Math.random() * 2 ** 53);
}
