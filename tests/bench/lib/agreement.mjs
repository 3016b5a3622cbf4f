// A timing means nothing unless both programs compute the same thing.
import { TaskError } from '../../../js/scripts/shell.mjs';

/** Throws unless two lists of numbers agree within `tolerance`. */
export function requireAgreement(subject, ours, theirs, tolerance = 0) {
  const fail = (detail) => new TaskError(`Ogive and its peer disagree on ${subject}: ${detail}.`);
  if (!ours.length || ours.length !== theirs.length) throw fail(`${ours.length} values against ${theirs.length}`);
  const at = ours.findIndex((value, i) => !(Math.abs(value - theirs[i]) <= tolerance));
  if (at >= 0) throw fail(`${ours[at]} against ${theirs[at]} at position ${at}, with a tolerance of ${tolerance}`);
}
