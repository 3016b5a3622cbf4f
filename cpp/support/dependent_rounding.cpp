#include "support/dependent_rounding.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace ogive {
namespace {

constexpr int kNone = -1;

bool isFractional(const FractionalEdge& edge) { return edge.parts % kWholeEdge != 0; }

/// Raises every other edge of a cycle and lowers the rest, or the reverse, until one is nothing or a whole. The longer
/// move is the less likely in proportion, so the expected change is 0.
void shiftAround(std::span<FractionalEdge> edges, std::span<const int> cycle, double lot) {
  int forward = kWholeEdge;
  int backward = kWholeEdge;
  for (std::size_t i = 0; i < cycle.size(); ++i) {
    const int parts = edges[cycle[i]].parts;
    const int roomForward = i % 2 == 0 ? kWholeEdge - parts : parts;
    forward = std::min(forward, roomForward);
    backward = std::min(backward, kWholeEdge - roomForward);
  }
  const int shift = lot * (1.0 * forward + backward) < backward ? forward : -backward;
  for (std::size_t i = 0; i < cycle.size(); ++i) edges[cycle[i]].parts += i % 2 == 0 ? shift : -shift;
}

/// A fractional edge among `incident` other than `arrival`. Those that are settled are dropped on the way.
int leaveBy(std::span<const FractionalEdge> edges, std::vector<int>& incident, int arrival) {
  while (!incident.empty()) {
    if (incident.back() == arrival) std::swap(incident.back(), incident[incident.size() - 2]);
    if (isFractional(edges[incident.back()])) return incident.back();
    incident.pop_back();
  }
  return kNone;
}

}  // namespace

// A node with a whole total has no fractional edge or at least two. So a walk along them must run into itself.
void roundDependently(std::span<FractionalEdge> edges, int nodes, const Random& random) {
  std::vector<std::vector<int>> incident(nodes);
  for (int edge = static_cast<int>(edges.size()) - 1; edge >= 0; --edge) {
    incident[edges[edge].left].push_back(edge);
    incident[edges[edge].right].push_back(edge);
  }
  std::vector<int> walk;
  // For each node on the walk, the number of edges before it.
  std::vector<int> position(nodes, kNone);
  std::uint64_t draws = 0;
  for (int start = 0; start < nodes; ++start) {
    int node = start;
    while (true) {
      const int edge = leaveBy(edges, incident[node], walk.empty() ? kNone : walk.back());
      if (edge == kNone) break;
      position[node] = static_cast<int>(walk.size());
      walk.push_back(edge);
      node = edges[edge].left == node ? edges[edge].right : edges[edge].left;
      const int first = position[node];
      if (first == kNone) continue;
      const std::span<const int> cycle = std::span(walk).subspan(first);
      shiftAround(edges, cycle, random.uniform(draws++));
      for (const int member : cycle) position[edges[member].left] = position[edges[member].right] = kNone;
      walk.resize(first);
    }
  }
}

}  // namespace ogive
