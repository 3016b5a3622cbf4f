// Compresses with Zopfli, which gives a smaller deflate stream than zlib does.
const EVENTS = ['uncaughtException', 'unhandledRejection'];

export async function deflate(bytes) {
  const before = new Set(EVENTS.flatMap((event) => process.listeners(event)));
  const { deflateAsync } = await import('@gfx/zopfli');
  // Zopfli's handlers throw any later error again from its own minified line, which Node then prints in full.
  for (const event of EVENTS)
    for (const listener of process.listeners(event)) if (!before.has(listener)) process.off(event, listener);
  return Buffer.from(await deflateAsync(bytes, { numiterations: 30 }));
}
