#include "describe/item_features.hpp"

#include <algorithm>
#include <span>

#include "estimate/maxima.hpp"
#include "estimate/mesh.hpp"

namespace ogive {
namespace {

/// Each category leads on one interval at most. So where two leaders cross, either the lead passes from one to the
/// other, or a third is ahead of both.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the item has categories
void followLead(const Item& item, int from, int to, Range range, std::vector<ModalRange>& leaders) {
  if (from == to) return;
  const auto lead = [&](double theta) { return item.logProbability(theta, from) - item.logProbability(theta, to); };
  const Point left{range.lower, lead(range.lower)};
  const Point right{range.upper, lead(range.upper)};
  const double crossing = left.y > 0 && right.y < 0 ? findRoot(lead, left, right) : (left.y > 0 ? right : left).x;
  const int third = item.mode(crossing);
  const double margin = item.logProbability(crossing, third) - item.logProbability(crossing, from);
  if (third != to && margin > 1e-8 && crossing > range.lower && crossing < range.upper) {
    followLead(item, from, third, {range.lower, crossing}, leaders);
    followLead(item, third, to, {crossing, range.upper}, leaders);
    return;
  }
  leaders.back().range.upper = crossing;
  leaders.push_back({to, {crossing, kInfinity}});
}

}  // namespace

Point informationPeak(const Item& item) {
  const auto slope = [&](double theta) { return item.informationTerms(theta).slope; };
  std::vector<Point> samples;
  for (const double theta : featureMesh({&item, 1})) samples.push_back({theta, slope(theta)});
  Point peak{item.shape().location, 0};
  const Maxima maxima(slope, samples, {samples.front().x, samples.back().x});
  for (const double theta : maxima.all()) {
    const double information = item.information(theta);
    if (information > peak.y) peak = {theta, information};
  }
  return peak;
}

std::vector<ModalRange> modalCategories(const Item& item) {
  if (!item.scored()) return {};
  const auto [first, last] = std::ranges::minmax(item.knots());
  const double margin = 40 / item.shape().steepness;
  const Range range{std::max(first - margin, -kFarAbility), std::min(last + margin, kFarAbility)};
  std::vector<ModalRange> leaders{{item.mode(range.lower), {}}};
  followLead(item, leaders[0].category, item.mode(range.upper), range, leaders);
  return leaders;
}

}  // namespace ogive
