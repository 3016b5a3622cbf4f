// The reference functions of `ogive/catr`.

#include "catr/catr.hpp"

#include <cmath>

#include "bindings/options.hpp"
#include "bindings/store.hpp"

namespace ogive::bindings {
namespace {

double normalDensity(double x, double mean, double sd) { return std::exp(normalLogDensity(x, mean, sd)); }

double trapezoid(const val& x, const val& y) { return catr::trapezoid(numbers(x), numbers(y)); }

val probabilityTerms(Serial bank, double theta) {
  std::vector<double> values;
  for (const Item& item : engineOf(bank).bank) {
    for (const double value : catr::probabilityTerms(item, theta)) values.push_back(value);
  }
  return copyOf(values);
}

val informationTerms(Serial bank, double theta) {
  std::vector<double> values;
  for (const Item& item : engineOf(bank).bank) {
    for (const double value : catr::informationTerms(item, theta)) values.push_back(value);
  }
  return copyOf(values);
}

/// The item and its information.
val nextItem(Serial serial, const val& candidates, double theta, int randomesque, double seed) {
  const Bank& bank = engineOf(serial).bank;
  const int item = catr::nextItem(bank, integers(candidates), theta, randomesque, static_cast<std::uint64_t>(seed));
  return copyOf(std::array{static_cast<double>(item), catr::informationTerms(bank[item], theta)[0]});
}

double likelihood(Serial bank, const val& pairs, double theta) {
  return std::exp(logLikelihood(engineOf(bank).bank, answers(pairs), theta));
}

/// The posterior mean, and the root mean squared distance from `theta`.
val posteriorMoments(Serial bank, const val& pairs, const val& options, double theta) {
  Posterior posterior(engineOf(bank).tables, readIntegration(options));
  posterior.assign(answers(pairs));
  return copyOf(std::array{posterior.mean(), posterior.distanceFrom(theta)});
}

}  // namespace

EMSCRIPTEN_BINDINGS(catr) {
  using emscripten::function;
  function("normalDensity", normalDensity);
  function("trapezoid", trapezoid);
  function("probabilityTerms", probabilityTerms);
  function("informationTerms", informationTerms);
  function("nextItem", nextItem);
  function("likelihood", likelihood);
  function("posteriorMoments", posteriorMoments);
}

}  // namespace ogive::bindings
