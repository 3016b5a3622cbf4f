#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "estimate/prior.hpp"
#include "model/bank.hpp"
#include "support/cache.hpp"

namespace ogive {

/// The trapezoid rule on equally spaced points, both ends included.
struct Quadrature {
  double lower;
  double upper;
  int points;
  /// Gives the two ends the weight of any other point, as some published tables do.
  bool fullEnds = false;

  bool operator==(const Quadrature&) const = default;
  std::vector<RuleNode> rule() const;
};

enum class Table : std::uint8_t { Probability, LogProbability, Information };

/// An integration rule with a prior folded into its weights, and the items' curves at its nodes.
///
/// A row has `size()` values, one per node, and then two for the tails. In a row of probabilities those bound the
/// curve everywhere below the first node and above the last. Multiplied up like the rest, they bound the posterior
/// mass that the grid misses, even if it lies in a distant second mode.
class Grid {
 public:
  /// `tailWeight` bounds ∫(θ - mean)²·π over each tail. A grid that serves one pattern only is not `cached`.
  Grid(const Bank& bank, std::span<const RuleNode> rule, const Prior& prior, double centre, double tailWeight,
       bool cached);

  /// The number of nodes, padded to whole blocks with nodes of no weight.
  int size() const { return size_; }
  int stride() const { return size_ + 2; }
  double centre() const { return centre_; }
  std::span<const double> nodes() const { return nodes_; }
  /// θ - centre, which keeps digits in second moments.
  const double* offsets() const { return offsets_.data(); }
  const std::vector<double>& weights() const { return weights_; }
  const std::vector<double>& logWeights() const { return logWeights_; }

  /// A row per category; information has one row. Valid until the next call to any cache.
  const double* table(Table kind, int item) {
    const double* found = caches_[static_cast<int>(kind)].find(item);
    return found != nullptr ? found : tabulate(kind, item);
  }
  const double* row(Table kind, Answer answer) { return table(kind, answer.item) + answer.category * stride(); }

 private:
  const double* tabulate(Table kind, int index);
  void fillProbabilities(const Item& item, double* table) const;

  const Bank& bank_;
  int size_;
  double centre_;
  bool cached_;
  std::vector<double> nodes_;
  std::vector<double> offsets_;
  std::vector<double> weights_;
  std::vector<double> logWeights_;
  std::array<ItemCache, 3> caches_;
  std::vector<double> scratch_;
};

}  // namespace ogive
