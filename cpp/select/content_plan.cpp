#include "select/content_plan.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "support/dependent_rounding.hpp"

namespace ogive {
namespace {

/// People draw among this many orders, so that a simulation rounds each only once. A mean count is then off by about
/// 0.5/√2048, or 0.01 items.
constexpr int kOrders = 2048;
/// Past this many places, rounding moves a share by under 0.005, and need not be random.
constexpr int kMostPlaces = 100;
constexpr int kMostEdges = 500'000;

// Cumulative rounding (Gölz, Peters & Procaccia, 2022). Every place holds a share p of a group's items, which fill
// one after another: a fractional matching of places to items. A random whole matching with the same chances gives
// each item a place that held part of it, and so keeps every count within one of n·p.
std::vector<int> drawOrder(std::span<const double> shares, int places, const Random& random) {
  std::vector<FractionalEdge> edges;
  // The nodes are the places, then one that takes what is left of each group's last item, then the items.
  std::vector<int> groupOfNode(places + 1);
  double cumulativeShare = 0;
  int cumulativeParts = 0;
  for (int group = 0; group < std::ssize(shares); ++group) {
    cumulativeShare += shares[group];
    const int partsPerPlace = static_cast<int>(std::round(cumulativeShare * kWholeEdge)) - cumulativeParts;
    cumulativeParts += partsPerPlace;
    int room = 0;
    for (int place = 0; place < places; ++place) {
      for (int left = partsPerPlace; left > 0;) {
        if (room == 0) {
          groupOfNode.push_back(group);
          room = kWholeEdge;
        }
        const int parts = std::min(left, room);
        edges.push_back({place, static_cast<int>(groupOfNode.size()) - 1, parts});
        left -= parts;
        room -= parts;
      }
    }
    if (room > 0) edges.push_back({places, static_cast<int>(groupOfNode.size()) - 1, room});
  }
  roundDependently(edges, static_cast<int>(groupOfNode.size()), random);

  std::vector<int> order(places);
  for (const auto [place, item, parts] : edges) {
    if (parts == kWholeEdge && place < places) order[place] = groupOfNode[item];
  }
  return order;
}

}  // namespace

ContentPlan::ContentPlan(std::vector<double> weights, int length)
    : weights_(std::move(weights)), length_(length), shares_(weights_) {
  const double total = std::accumulate(weights_.begin(), weights_.end(), 0.0);
  for (double& share : shares_) share /= total;
  const double largest = std::ranges::max(weights_);
  if (std::ranges::all_of(weights_, [&](double weight) { return weight == largest || weight == 0; })) return;
  places_ = std::min({length, kMostPlaces, kMostEdges / static_cast<int>(weights_.size())});
  orders_.resize(kOrders);
}

bool ContentPlan::isFor(std::span<const double> weights, int length) const {
  return length == length_ && std::ranges::equal(weights, weights_);
}

std::span<const int> ContentPlan::order(const Random& person) {
  if (places_ == 0) return {};
  const int drawn = person.branch(Draw::ContentOrder).below(kOrders, 0);
  if (orders_[drawn].empty()) orders_[drawn] = drawOrder(shares_, places_, Random(drawn).branch(Draw::ContentOrder));
  return orders_[drawn];
}

}  // namespace ogive
