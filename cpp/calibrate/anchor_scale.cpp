#include "calibrate/anchor_scale.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ogive::calibration {
namespace {

constexpr std::size_t kCandidates = 32;

/// As if everyone were at `theta`.
double logLikelihoodAt(std::span<const AnsweredAnchor> anchors, double theta) {
  double sum = 0;
  for (const auto& [item, totals] : anchors) {
    for (int k = 0; k < item.categories(); ++k) {
      if (totals[k] > 0) sum += totals[k] * item.logProbability(theta, k);
    }
  }
  return sum;
}

}  // namespace

AnchorScale anchorScale(std::span<const AnsweredAnchor> anchors) {
  std::vector<double> knots;
  for (const AnsweredAnchor& anchor : anchors) {
    for (const double knot : anchor.item.knots()) knots.push_back(knot);
  }
  std::ranges::sort(knots);
  AnchorScale scale;
  double best = -kInfinity;
  for (std::size_t i = 0; i < knots.size(); i += knots.size() / kCandidates + 1) {
    const double height = logLikelihoodAt(anchors, knots[i]);
    if (height > best) scale.centre = knots[i];
    best = std::fmax(best, height);
  }
  double information = 0;
  for (const AnsweredAnchor& anchor : anchors) information += anchor.item.information(scale.centre);
  // A 2PL item's information peaks at a²/4.
  if (information > 0) scale.slope = 2 * std::sqrt(information / static_cast<double>(anchors.size()));
  return scale;
}

}  // namespace ogive::calibration
