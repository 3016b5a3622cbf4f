#include "estimate/lattice.hpp"

#include <algorithm>
#include <cmath>

namespace ogive {
namespace {

/// Hard edges would cost the trapezoid rule its speed of convergence. θ = lower + s·(softplus(u) - softplus(u - L))
/// is linear inside the support and takes its ends to u = ±∞, so the rule is applied in u.
std::vector<RuleNode> boundedRule(Range support, double spacing) {
  constexpr double kStep = 0.75;
  constexpr int kEdgeNodes = 24;
  const double scale = spacing / kStep;
  const double length = (support.upper - support.lower) / scale;
  const int count = static_cast<int>(std::round(length / kStep)) + 2 * kEdgeNodes;
  std::vector<RuleNode> rule(count);
  for (int q = 0; q < count / 2; ++q) {
    const double u = (q + 0.5 - kEdgeNodes) * kStep;
    const double inset = scale * (softplus(u) - softplus(u - length));
    const double weight = spacing * (sigmoid(u).above - sigmoid(u - length).above);
    rule[q] = {support.lower + inset, weight};
    rule[count - 1 - q] = {support.upper - inset, weight};
  }
  return rule;
}

}  // namespace

double Lattice::spacing() const {
  const int intervals = prior.isJeffreys() ? 256 : 64;
  return (span.upper - span.lower) / (intervals << level);
}

// The curves have poles π/steepness from the real line, and no posterior is narrower than 1/√curvature.
bool Lattice::resolves(double steepness, double curvature) const {
  const double h = spacing();
  return steepness * h <= 0.8 && curvature * h * h <= 2.5;
}

std::vector<RuleNode> Lattice::rule() const {
  const double h = spacing();
  if (prior.isUniform()) return boundedRule(span, h);
  const int count = static_cast<int>(std::round((span.upper - span.lower) / h)) * (wide ? 2 : 1);
  std::vector<RuleNode> rule(count);
  for (int q = 0; q < count; ++q) rule[q] = {(span.lower + span.upper) / 2 + (q - (count - 1) / 2.0) * h, h};
  return rule;
}

double Lattice::tailWeight() const {
  if (prior.isUniform()) return 0;
  const double width = (span.upper - span.lower) * (wide ? 2 : 1);
  // Past the items √I falls exponentially, over a distance well under the width.
  if (prior.isJeffreys()) return width * width * width;
  // The distance from any node, squared, times the normal tail.
  return 1.1 * width * width * normalCdf(-(width - spacing()) / (2 * prior.sd));
}

bool isResolved(const WeightedSums& sums, double sd) {
  const double massGap = sums.alternatingMass / sums.mass;
  const double meanGap = (sums.alternatingFirst - sums.first * massGap) / (sums.mass * sd);
  return (massGap * massGap + meanGap * meanGap) * std::max(sd, 1.0) <= 9e-8;
}

bool isContained(double tailMoment, double sd) { return tailMoment <= 1e-7 * sd * std::min(sd, 1.0); }

}  // namespace ogive
