#include "calibrate/calibrate.hpp"

#include <cmath>

#include "calibrate/keying.hpp"

namespace ogive::calibration {

Calibration calibrate(Problem problem, const FitSettings& settings, bool withErrors,
                      const std::function<void(double)>& progress) {
  const Responses& responses = problem.responses();
  const std::vector<double> itemRest = itemRestCorrelations(responses);
  const double fitShare = withErrors ? 0.4 : 1;
  Expectation expectation(problem);
  KeyedFit keyed =
      fitKeyed(problem, expectation, itemRest, settings, [&](double share) { progress(fitShare * share); });
  reviseCorrelations(problem, expectation.logLikelihood(), itemRest, keyed);
  const auto& [result, statistics] = keyed;
  const Vector& x = result.x;

  const double deviance = -2 * expectation.logLikelihood();
  Calibration calibration{.items = {},
                          .groups = {},
                          .logLikelihood = expectation.logLikelihood(),
                          .parameters = problem.freeCount(),
                          .aic = deviance + 2 * problem.freeCount(),
                          .bic = deviance + std::log(responses.people()) * problem.freeCount(),
                          .reliability = expectation.reliability(),
                          .iterations = result.iterations,
                          .outcome = result.outcome,
                          .errors = std::nullopt,
                          .unequalForms = std::nullopt};
  for (const Population& population : problem.populations()) {
    calibration.groups.push_back(
        {problem.metric().theta(spanOf(x), population.mean(x)), problem.metric().sd(spanOf(x)) * population.sd(x)});
  }
  std::vector<double> directions;
  for (int index = 0; index < problem.items(); ++index) {
    const FittedItem& item = problem.item(index);
    calibration.items.push_back({item.row(spanOf(x)), item.freeSlope(spanOf(x)), itemRest[index], statistics[index]});
    directions.push_back(std::copysign(1.0, calibration.items.back().slope));
  }
  if (responses.groups() == 1) calibration.unequalForms = findUnequalForms(responses, directions);
  if (withErrors && result.outcome == Outcome::Converged) {
    calibration.errors =
        standardErrors(problem, expectation, x, [&](double share) { progress(fitShare + (1 - fitShare) * share); });
  }
  return calibration;
}

}  // namespace ogive::calibration
