#include "describe/test_curves.hpp"

#include <cmath>

#include "describe/ability_rule.hpp"
#include "describe/person_fit.hpp"

namespace ogive {

double informationOf(const Bank& bank, std::span<const int> items, double theta) {
  double sum = 0;
  for (const int item : items) sum += bank[item].information(theta);
  return sum;
}

TestPoint testPoint(const Bank& bank, std::span<const int> items, double theta) {
  const double information = informationOf(bank, items, theta);
  PerCategory<double> p;
  double expected = 0;
  for (const int item : items) {
    bank[item].probabilities(theta, p.data());
    expected += scoreSpread(p.data(), bank[item].categories()).mean;
  }
  return {information, 1 / std::sqrt(information), expected};
}

double marginalReliability(Tables& tables, std::span<const int> items, const Prior& prior) {
  const Range range = prior.isUniform() ? prior.support : Range{prior.mean - 6 * prior.sd, prior.mean + 6 * prior.sd};
  double sum = 0;
  for (const auto [theta, weight] : abilityRule(range, tables.mesh(), [&](double) { return prior.sd; })) {
    const double signal = informationOf(tables.bank(), items, theta) * prior.sd * prior.sd;
    sum += weight * std::exp(prior.logDensity(theta)) * signal / (signal + 1);
  }
  return sum;
}

}  // namespace ogive
