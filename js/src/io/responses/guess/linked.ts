/** Groups things that share a key, directly or through others. */
export function groupByShared<T>(things: readonly T[], keysOf: (thing: T) => string[]): T[][] {
  let groups: { keys: Set<string>; members: T[] }[] = [];
  for (const thing of things) {
    const keys = keysOf(thing);
    const [group = { keys: new Set<string>(), members: [] }, ...merged] = groups.filter((other) =>
      keys.some((key) => other.keys.has(key)),
    );
    for (const key of [...keys, ...merged.flatMap((other) => [...other.keys])]) group.keys.add(key);
    group.members.push(...merged.flatMap(({ members }) => members), thing);
    groups = [...groups.filter((other) => other !== group && !merged.includes(other)), group];
  }
  return groups.map(({ members }) => members);
}
