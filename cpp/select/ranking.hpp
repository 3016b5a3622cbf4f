#pragma once

#include <algorithm>
#include <span>

namespace ogive {

/// A candidate and its value. Better ones sort first: the higher value, then the lower index.
struct Ranked {
  int item;
  double value;

  bool operator<(const Ranked& other) const { return value != other.value ? value > other.value : item < other.item; }
};

/// Puts the best `count` candidates first, in order.
inline void sortBest(std::span<Ranked> candidates, int count) {
  std::partial_sort(candidates.begin(), candidates.begin() + count, candidates.end());
}

/// The item at `rank`, from 0.
inline int bestAt(std::span<Ranked> candidates, int rank) {
  sortBest(candidates, rank + 1);
  return candidates[rank].item;
}

/// The result of asking for the candidate at some rank. `item` is set only if `found` is more than that rank.
struct Pick {
  int item;
  int found;
};

}  // namespace ogive
