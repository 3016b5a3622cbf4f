#include "calibrate/calibrate.hpp"

#include <algorithm>
#include <cmath>

namespace ogive::calibration {
namespace {

/// Turning z round changes the sign of every slope and nothing else. Unless some are fixed, most should be positive.
Vector oriented(const Problem& problem, const Vector& x) {
  if (!problem.isFixed(kSd) || problem.priors().location) return x;
  double balance = 0;
  for (int index = 0; index < problem.items(); ++index) {
    const double slope = problem.item(index).freeSlope(spanOf(x));
    balance += std::copysign(1.0, slope) + 1e-6 * slope;
  }
  return balance < 0 ? problem.standardized(x, 0, -1) : x;
}

}  // namespace

Calibration calibrate(const Problem& problem, const FitSettings& settings, bool withErrors,
                      const std::function<void(double)>& progress) {
  const Responses& responses = problem.responses();
  const std::vector<double> itemRest = itemRestCorrelations(responses);
  // In adaptive data everyone scores about the same, so raw scores do not show which way an item runs.
  std::vector<double> directions(problem.items(), 1);
  for (int index = 0; 2 * responses.longest() > problem.items() && index < problem.items(); ++index) {
    if (itemRest[index] < -0.05) directions[index] = -1;
  }

  const double fitShare = withErrors ? 0.4 : 1;
  Expectation expectation(problem);
  const Fit result =
      fit(problem, expectation, problem.start(directions), settings, [&](double share) { progress(fitShare * share); });
  const Vector x = oriented(problem, result.x);
  if (x != result.x) expectation.run(x);
  const std::vector<ItemStatistics> statistics = itemStatistics(problem, expectation, x);

  const double deviance = -2 * expectation.logLikelihood();
  Calibration calibration{
      .items = {},
      .mean = x[kMean],
      .sd = x[kSd],
      .logLikelihood = expectation.logLikelihood(),
      .parameters = problem.freeCount(),
      .aic = deviance + 2 * problem.freeCount(),
      .bic = deviance + std::log(responses.people()) * problem.freeCount(),
      .reliability = expectation.varianceOfMeans() / (expectation.varianceOfMeans() + expectation.meanVariance()),
      .iterations = result.iterations,
      .outcome = result.outcome,
      .errors = std::nullopt};
  for (int index = 0; index < problem.items(); ++index) {
    const FittedItem& item = problem.item(index);
    calibration.items.push_back({item.row(spanOf(x)), item.freeSlope(spanOf(x)), itemRest[index], statistics[index]});
  }
  if (withErrors && result.outcome == Outcome::Converged) {
    calibration.errors =
        standardErrors(problem, expectation, x, [&](double share) { progress(fitShare + (1 - fitShare) * share); });
  }
  return calibration;
}

}  // namespace ogive::calibration
