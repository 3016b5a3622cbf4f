#include "calibrate/item_statistics.hpp"

#include <algorithm>
#include <cmath>

#include "support/vectors.hpp"

namespace ogive::calibration {
namespace {

/// Some measure of people, summed by the category that they chose.
class ByCell {
 public:
  explicit ByCell(const Responses& responses) : responses_(responses), sums_(responses.cells()) {}

  void add(int cell, double value, double weight) { sums_[cell].add(value, weight); }

  /// Of the item's score with the measure. Undefined if either is constant.
  double correlation(int item) const {
    WeightedSums scores;
    WeightedSums values;
    double products = 0;
    for (int k = 0; k < responses_.categories(item); ++k) {
      const WeightedSums& cell = sums_[responses_.firstCell(item) + k];
      scores.add(k, cell.mass);
      values = {values.mass + cell.mass, values.first + cell.first, values.second + cell.second};
      products += k * cell.first;
    }
    const double spread = std::sqrt(scores.variance() * values.variance());
    return spread > 1e-7 ? (products / scores.mass - scores.mean() * values.mean()) / spread : kUndefined;
  }

 private:
  const Responses& responses_;
  std::vector<WeightedSums> sums_;
};

}  // namespace

std::vector<double> itemRestCorrelations(const Responses& responses) {
  ByCell rests(responses);
  for (int person = 0; person < responses.realRows(); ++person) {
    if (responses.of(person).size() < 2) continue;
    int total = 0;
    int most = 0;
    for (const int cell : responses.of(person)) {
      total += responses.answerOf(cell).category;
      most += responses.categories(responses.answerOf(cell).item) - 1;
    }
    for (const int cell : responses.of(person)) {
      const auto [item, category] = responses.answerOf(cell);
      rests.add(cell, static_cast<double>(total - category) / (most - responses.categories(item) + 1),
                responses.weight(person));
    }
  }
  std::vector<double> correlations(responses.items());
  for (int item = 0; item < responses.items(); ++item) correlations[item] = rests.correlation(item);
  return correlations;
}

std::vector<ItemStatistics> itemStatistics(const Problem& problem, Expectation& expectation, const Vector& x) {
  const Responses& responses = problem.responses();
  ByCell abilities(responses);
  // The posterior without an item is the posterior divided by that item's curve.
  std::vector<double> inverseRows;
  inverseRows.reserve(responses.cells() * expectation.nodes().size());
  for (int cell = 0; cell < responses.cells(); ++cell) {
    const auto [item, category] = responses.answerOf(cell);
    for (int q = 0; q < std::ssize(expectation.nodes()); ++q) {
      inverseRows.push_back(1 / std::max(expectation.probabilities(item, q)[category], 1e-300));
    }
  }
  const auto addAbilities = [&](const PersonPosterior& posterior) {
    if (responses.of(posterior.person).size() < 2) return;
    const int width = static_cast<int>(posterior.weights.size());
    for (const int cell : responses.of(posterior.person)) {
      const double* inverses = &inverseRows[cell * expectation.nodes().size() + posterior.begin];
      abilities.add(
          cell, sumProducts(posterior.weights.data(), inverses, &expectation.nodes()[posterior.begin], width).mean(),
          responses.weight(posterior.person));
    }
  };
  if (responses.rows() == responses.realRows()) {
    expectation.revisit(addAbilities);
  } else {
    expectation.run(x, addAbilities, Rows::Real);
  }

  std::vector<ItemStatistics> statistics(problem.items());
  for (int item = 0; item < problem.items(); ++item) {
    for (int q = 0; q < std::ssize(expectation.nodes()); ++q) {
      const Spread score = scoreSpread(expectation.probabilities(item, q), responses.categories(item));
      for (int k = 0; k < responses.categories(item); ++k) {
        const double count = expectation.counts(responses.firstCell(item) + k)[q];
        if (count > 0) statistics[item].squares.add(k - score.mean, score.variance, count);
      }
    }
    statistics[item].abilityCorrelation = abilities.correlation(item);
  }
  return statistics;
}

}  // namespace ogive::calibration
