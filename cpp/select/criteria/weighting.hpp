#pragma once

#include <vector>

#include "select/criterion.hpp"

namespace ogive {

/// Weights over a grid that sum to 1, cut down to the blocks of nodes that have any.
class Weighting {
 public:
  /// In proportion to L·π.
  static Weighting posterior(const Situation& situation);
  /// In proportion to L, which need not vanish in the tails. So without a stated grid it covers the prior's mean ± 4
  /// SDs, or the support of a uniform prior.
  static Weighting likelihood(const Situation& situation);

  /// Undoes the trapezoid rule's halving at the ends of a stated grid.
  void levelEnds();

  /// The item's table; see Grid::table. Step from row to row by `stride()`.
  const double* table(Table kind, int item) const { return grid_->table(kind, item) + begin_; }
  int stride() const { return grid_->stride(); }

  double mean(const double* row) const { return dot(weights(), row, count_); }
  double variance(const double* row) const { return sumWeights(weights(), row, count_).variance(); }

  /// After one more answer, with probabilities `row`: its predictive probability, and the posterior's moments.
  struct Outcome {
    double probability;
    double mean;
    double variance;
  };
  Outcome outcome(const double* row) const;

 private:
  explicit Weighting(const Posterior& posterior);
  const double* weights() const { return weights_.data() + begin_; }

  Grid* grid_;
  std::optional<Quadrature> quadrature_;
  std::vector<double> weights_;
  int begin_ = 0;
  int count_;
};

/// Sets each candidate's value to the mean of `worth(answer, outcome)` over its possible answers.
template <typename Worth>
void lookAhead(const Situation& situation, std::span<Ranked> candidates, Worth worth) {
  const Weighting weighting = Weighting::posterior(situation);
  PerCategory<Weighting::Outcome> outcomes;
  PerCategory<double> chances;
  for (Ranked& candidate : candidates) {
    const Item& item = situation.item(candidate);
    const double* rows = weighting.table(Table::Probability, candidate.item);
    for (int k = 0; k < item.categories(); ++k) {
      outcomes[k] = weighting.outcome(rows + k * weighting.stride());
      chances[k] = outcomes[k].probability;
    }
    if (situation.selection.pluginWeights) item.probabilities(situation.estimate.theta, chances.data());
    candidate.value = 0;
    for (int k = 0; k < item.categories(); ++k) {
      if (outcomes[k].probability > 0) candidate.value += chances[k] * worth(Answer{candidate.item, k}, outcomes[k]);
    }
  }
}

}  // namespace ogive
