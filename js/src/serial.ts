let serial = 0;

/** A number by which the core can know a bank or a test. */
export function nextSerial(): number {
  return ++serial;
}
