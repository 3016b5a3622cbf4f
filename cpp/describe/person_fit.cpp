#include "describe/person_fit.hpp"

#include <cmath>

#include "support/limits.hpp"

namespace ogive {

PersonFit personFit(const Bank& bank, Answers answers, double theta) {
  PerCategory<double> p;
  PerCategory<double> logs;
  MeanSquares squares;
  double excess = 0;
  double variance = 0;
  for (const auto [index, category] : answers) {
    const Item& item = bank[index];
    item.probabilities(theta, p.data());
    for (int k = 0; k < item.categories(); ++k) logs[k] = item.logOf(p[k], theta, k);
    const Spread score = scoreSpread(p.data(), item.categories());
    const Spread logProbability = spreadOf(p.data(), item.categories(), [&](int k) { return logs[k]; });
    squares.add(category - score.mean, score.variance);
    excess += logs[category] - logProbability.mean;
    variance += logProbability.variance;
  }
  return {excess / std::sqrt(variance), squares.infit(), squares.outfit()};
}

}  // namespace ogive
