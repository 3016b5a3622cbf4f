// Checks that a peer gives the tests that Ogive gives.
import { createBank } from 'ogive';
import { requireAgreement } from '../lib/agreement.mjs';
import { giveTest } from '../lib/live-tests.mjs';

/** `peer` has the `items` given for all `rows` in turn, and their final `thetas`, from EAP on `quadrature`. */
export function requireSameTests(name, items, rows, quadrature, peer) {
  const bank = createBank({ items });
  const tests = rows.map((row) => giveTest(bank, { estimator: { quadrature } }, (index) => row[index]));
  const given = tests.flatMap((test) => test.history.map(({ item }) => item.index));
  const thetas = tests.map((test) => test.estimate.theta);
  requireAgreement(`the items given (${name})`, given, peer.items);
  requireAgreement(`the scores (${name})`, thetas, peer.thetas, 1e-6);
}
