#include "estimate/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "support/limits.hpp"
#include "support/sorting.hpp"

namespace ogive {
namespace {

constexpr std::size_t kMaxPoints = 4096;
constexpr int kLevels = 5;
constexpr int kReach = 4;

/// The point index·2^exponent. Powers of two make the points of different items coincide.
struct Site {
  int exponent;
  double index;
};

void sortUnique(std::vector<double>& values) {
  sortCompactly(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
}

/// Drops most repeats, which keeps a large bank from being sorted whole.
std::vector<Site> knotSites(std::span<const Item> items) {
  std::vector<Site> sites;
  std::vector<Site> recent(items.size() > 16 ? 2048 : 64, {0, kUndefined});
  for (const Item& item : items) {
    if (!item.scored()) continue;
    const int exponent = std::ilogb(0.5 / item.shape().steepness);
    const double scale = std::ldexp(1.0, -exponent);
    for (const double knot : item.knots()) {
      const Site site{exponent, std::round(std::clamp(knot, -kFarAbility, kFarAbility) * scale)};
      const auto hash = static_cast<std::uint64_t>(static_cast<std::int64_t>(site.index) + 397 * exponent);
      Site& seen = recent[hash % recent.size()];
      if (seen.exponent != site.exponent || seen.index != site.index) sites.push_back(seen = site);
    }
  }
  return sites;
}

/// Stops early, with too many points, once it is clear that they will not fit.
std::vector<double> pointsAround(std::span<const Site> sites, int finestExponent) {
  std::vector<double> points;
  for (const Site& site : sites) {
    const double theta = std::ldexp(site.index, site.exponent);
    double spacing = std::ldexp(1.0, std::max(site.exponent, finestExponent));
    for (int level = 0; level < kLevels; ++level, spacing *= 2) {
      const double nearest = std::round(theta / spacing);
      for (int step = -kReach; step <= kReach; ++step) points.push_back((nearest + step) * spacing);
    }
    if (points.size() < 4 * kMaxPoints) continue;
    sortUnique(points);
    if (points.size() > kMaxPoints) break;
  }
  sortUnique(points);
  return points;
}

}  // namespace

std::vector<double> featureMesh(std::span<const Item> items) {
  const std::vector<Site> sites = knotSites(items);
  if (sites.empty()) return {-1, 0, 1};
  for (int finest = std::ranges::min(sites, {}, &Site::exponent).exponent;; ++finest) {
    std::vector<double> points = pointsAround(sites, finest);
    if (points.size() <= kMaxPoints) return points;
  }
}

}  // namespace ogive
