// Timing. Noise only ever adds time, so the best round is the one reported.

/** The seconds that one call takes. */
export function timeOnce(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Seconds per call over a window. Calls go in doubling batches, to keep the clock's own cost out. */
function timeWindow(work, seconds) {
  let calls = 0;
  let elapsed = 0;
  while (elapsed < seconds) {
    const batch = calls ? Math.min(calls, Math.ceil(((seconds - elapsed) * calls) / elapsed)) : 1;
    elapsed += timeOnce(() => {
      for (let i = 0; i < batch; i++) work();
    });
    calls += batch;
  }
  return elapsed / calls;
}

/**
 * The best seconds per call of each function, after a warm-up. They take turns within each round, so that a busy
 * spell on the machine does not fall on one side of a ratio.
 */
export function timeEach(works, { rounds = 5, seconds = 0.1, warmUp = 0.2 } = {}) {
  for (const work of works) timeWindow(work, warmUp);
  let best = works.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++)
    best = works.map((work, i) => Math.min(best[i], timeWindow(work, seconds)));
  return best;
}

/** As `timeEach`, for long asynchronous calls: each runs once a round, after once to warm up. */
export async function timeEachAsync(works, rounds = 5) {
  const best = works.map(() => Number.POSITIVE_INFINITY);
  for (const work of works) await work();
  for (let round = 0; round < rounds; round++) {
    for (const [i, work] of works.entries()) {
      const start = performance.now();
      await work();
      best[i] = Math.min(best[i], (performance.now() - start) / 1000);
    }
  }
  return best;
}
