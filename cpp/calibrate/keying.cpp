#include "calibrate/keying.hpp"

#include <algorithm>
#include <cmath>

#include "calibrate/first_component.hpp"

namespace ogive::calibration {
namespace {

/// In standard errors of a correlation of 0.
constexpr double kClearlyReversed = -3;
constexpr double kPossiblyReversed = -2;
constexpr int kMostRefits = 3;

double inStandardErrors(const Problem& problem, int index, double correlation) {
  return correlation * std::sqrt(problem.responses().answersTo(index));
}

/// Correlations with the first component, turned so that most are positive. Anchors, if any, outvote the rest.
std::vector<double> forwardCorrelations(const Problem& problem) {
  std::vector<double> correlations = componentCorrelations(problem.responses());
  double balance = std::copysign(0.5, correlations[0]);
  for (int index = 0; index < problem.items(); ++index) {
    const double votes = problem.spec(index).anchor ? problem.items() : 1;
    if (correlations[index] != 0) balance += std::copysign(votes, correlations[index]);
  }
  if (balance < 0) std::ranges::transform(correlations, correlations.begin(), std::negate());
  return correlations;
}

std::vector<double> startingDirections(const Problem& problem, std::span<const double> itemRest) {
  std::vector<double> directions(problem.items(), 1);
  // In adaptive data everyone scores about the same, so raw scores do not show which way an item runs.
  if (2 * problem.responses().longest() <= problem.items()) return directions;
  if (std::ranges::none_of(itemRest, [](double correlation) { return correlation < 0; })) return directions;
  const std::vector<double> correlations = forwardCorrelations(problem);
  for (int index = 0; index < problem.items(); ++index) {
    // Such a slope cannot change its sign during the fit, so it takes more evidence.
    const bool keepsSign = problem.hasSlopePrior(index);
    const bool isClear = inStandardErrors(problem, index, correlations[index]) < kClearlyReversed;
    if (keepsSign ? isClear : itemRest[index] < -0.05) directions[index] = -1;
  }
  return directions;
}

/// Turning z round changes the sign of every slope and nothing else. Unless some are fixed, most should be positive,
/// and in a tie the first.
Vector oriented(const Problem& problem, const Vector& x) {
  if (!problem.map().isFixed(kSd) || problem.priors().location) return x;
  double balance = std::copysign(0.5, problem.item(0).freeSlope(spanOf(x)));
  for (int index = 0; index < problem.items(); ++index)
    balance += std::copysign(1.0, problem.item(index).freeSlope(spanOf(x)));
  return balance < 0 ? problem.standardized(x, 0, -1) : x;
}

/// A prior on log |α| keeps a slope from crossing 0, so its sign is decided here: positive, unless the answers clearly
/// say otherwise. Returns whether any sign in `directions` differs from the fit's.
bool redirect(const Problem& problem, const KeyedFit& keyed, std::vector<double>& directions) {
  bool isChanged = false;
  for (int index = 0; index < problem.items(); ++index) {
    const bool isNegative = problem.item(index).freeSlope(spanOf(keyed.fit.x)) < 0;
    directions[index] = isNegative ? -1 : 1;
    if (!problem.hasSlopePrior(index)) continue;
    const double relation = inStandardErrors(problem, index, keyed.statistics[index].abilityCorrelation);
    const bool isReversed = relation < (isNegative ? kPossiblyReversed : kClearlyReversed);
    directions[index] = isReversed ? -1 : 1;
    isChanged = isChanged || isReversed != isNegative;
  }
  return isChanged;
}

}  // namespace

KeyedFit fitKeyed(Problem& problem, Expectation& expectation, std::span<const double> itemRest,
                  const FitSettings& settings, const std::function<void(double)>& progress) {
  std::vector<double> directions = startingDirections(problem, itemRest);
  double done = 0;
  const auto rising = [&](double share) { progress(done = std::max(done, share)); };
  for (int refits = 0;; ++refits) {
    KeyedFit keyed{fit(problem, expectation, problem.start(directions), settings, rising), {}};
    if (const Vector x = oriented(problem, keyed.fit.x); x != keyed.fit.x) {
      keyed.fit.x = x;
      expectation.forgetWindows();
      expectation.run(x);
    }
    keyed.statistics = itemStatistics(problem, expectation, keyed.fit.x);
    if (refits == kMostRefits || !redirect(problem, keyed, directions)) return keyed;
    expectation.forgetWindows();
  }
}

void reviseCorrelations(const Problem& problem, double logLikelihood, std::span<const double> itemRest,
                        KeyedFit& keyed) {
  bool isSuspect = false;
  for (int index = 0; index < problem.items(); ++index) {
    const FittedModel* model = problem.spec(index).model;
    if (model == nullptr || !model->fixesSlope) continue;
    const double relation = inStandardErrors(problem, index, keyed.statistics[index].abilityCorrelation);
    isSuspect = isSuspect || relation < kPossiblyReversed || keyed.fit.outcome == Outcome::NoSpread;
  }
  if (!isSuspect) return;

  Problem freed = problem.withFreeSlopes();
  Expectation expectation(freed);
  const KeyedFit second =
      fitKeyed(freed, expectation, itemRest, {.tolerance = 1e-3, .maxIterations = 200}, [](double) {});
  // Free slopes find a pattern in noise too, but gain less than this from it.
  const double chanceGain = 2.0 * (freed.freeCount() - problem.freeCount());
  if (!(expectation.logLikelihood() - logLikelihood > chanceGain)) return;
  for (int index = 0; index < problem.items(); ++index)
    keyed.statistics[index].abilityCorrelation = second.statistics[index].abilityCorrelation;
}

}  // namespace ogive::calibration
