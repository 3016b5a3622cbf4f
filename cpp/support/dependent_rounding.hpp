#pragma once

#include <span>

#include "support/random.hpp"

namespace ogive {

/// Edges are counted in whole parts, so that no rounding error can leave one nearly whole.
inline constexpr int kWholeEdge = 1 << 30;

struct FractionalEdge {
  int left;
  int right;
  /// From 0 to kWholeEdge.
  int parts;
};

/// Rounds each edge of a bipartite graph to nothing or a whole, keeping its expected value and the total at each node
/// (Gandhi, Khuller, Parthasarathy & Srinivasan, 2006). Those totals must be whole.
void roundDependently(std::span<FractionalEdge> edges, int nodes, const Random& random);

}  // namespace ogive
