#include "describe/ability_rule.hpp"

#include <algorithm>
#include <cmath>

namespace ogive {
namespace {

/// Where a panel from `theta` must end to hold no more detail than six steps of the mesh.
double meshLimit(std::span<const double> mesh, double theta) {
  const double first = mesh[1] - mesh[0];
  if (theta < mesh.front() - first) return (theta + mesh.front()) / 2;
  const auto next = std::ranges::upper_bound(mesh, theta) - mesh.begin() + 5;
  if (next < std::ssize(mesh)) return mesh[next];
  return theta + std::max(theta - mesh.back(), 2 * (mesh.back() - mesh[mesh.size() - 2]));
}

}  // namespace

std::vector<RuleNode> abilityRule(Range range, std::span<const double> mesh, const Curve& narrowest) {
  constexpr double kSdsPerPanel = 4;
  const double smallest = (range.upper - range.lower) * 1e-13;
  std::vector<RuleNode> rule;
  for (double start = range.lower; start < range.upper;) {
    double width = std::min({meshLimit(mesh, start) - start, range.upper - start, kSdsPerPanel * narrowest(start)});
    // Detail at the far end of a long panel calls for a shorter one, not for a crawl all the way there.
    double allowed = kSdsPerPanel * narrowest(start + width);
    while (allowed < width / 2 && width > smallest) {
      width /= 2;
      allowed = kSdsPerPanel * narrowest(start + width);
    }
    width = std::min(width, allowed);
    const double end =
        std::min(std::max(start + std::max(width, smallest), std::nextafter(start, kInfinity)), range.upper);
    for (const RuleNode& node : gaussRule({start, end})) rule.push_back(node);
    start = end;
  }
  return rule;
}

}  // namespace ogive
