#include <algorithm>
#include <cmath>

#include "select/criteria/criteria.hpp"

namespace ogive {
namespace {

/// How far the test has come, t in [0, 1], and the size E of its goal, from the stop rules. With n items given:
/// for a target SE ε, t = max(ε²/SE², n/(M - 1))ˢ and E = σ²/ε², with σ the SD of the bank's prior;
/// for a length N, t = Σⁿ iˢ / Σᴺ⁻¹ iˢ and E = N.
struct Stage {
  double progress;
  double goal;
};

/// Not std::pow, whose tables would add 4 KB to every page.
double toPower(double base, double power) { return std::exp(power * std::log(base)); }

Stage stageOf(const Situation& situation) {
  const StopRules& stop = situation.stop;
  const double power = situation.selection.acceleration;
  const auto given = static_cast<double>(situation.pattern.answers().size());
  const double length = stop.maxItems.value_or(stop.se ? 50 : 20);
  const double unit = situation.selection.unit;
  const double goal = stop.se ? unit * unit / (*stop.se * *stop.se) : length;
  if (given == 0) return {0, goal};
  if (given >= length - 1) return {1, goal};
  if (stop.se) {
    const double precision = unit * unit / (situation.estimate.se * situation.estimate.se * goal);
    return {toPower(std::clamp(precision, given / (length - 1), 1.0), power), goal};
  }
  double done = 0;
  double all = 0;
  for (int i = 1; i < length; ++i) {
    all += toPower(i / (length - 1), power);
    if (i <= given) done = all;
  }
  return {done / all, goal};
}

}  // namespace

/// t·I + (1 - t)·R, with R uniform between 0 and the candidates' largest I.
void progressive(const Situation& situation, std::span<Ranked> candidates) {
  const double progress = stageOf(situation).progress;
  fisherInformation(situation, candidates);
  double largest = 0;
  for (const Ranked& candidate : candidates) largest = std::max(largest, candidate.value);
  for (Ranked& candidate : candidates) {
    candidate.value = progress * candidate.value + (1 - progress) * largest * situation.random.uniform(candidate.item);
  }
}

/// Draws with probability ∝ I^(E·t): that is the distribution of the largest E·t·log I plus Gumbel noise.
void proportional(const Situation& situation, std::span<Ranked> candidates) {
  const auto [progress, goal] = stageOf(situation);
  fisherInformation(situation, candidates);
  for (Ranked& candidate : candidates) {
    const double noise = -std::log(-std::log(situation.random.uniform(candidate.item)));
    candidate.value = goal * progress * std::log(std::max(candidate.value, 1e-300)) + noise;
  }
}

}  // namespace ogive
