// Questions about one person's answers.

#include <algorithm>

#include "bindings/banks.hpp"
#include "bindings/options.hpp"
#include "bindings/store.hpp"
#include "describe/density.hpp"
#include "describe/person_fit.hpp"

namespace ogive::bindings {
namespace {

/// lz, infit and outfit.
val fit(Serial bank, const val& pairs, double theta) {
  const auto [lz, infit, outfit] = personFit(engineOf(bank).bank, answers(pairs), theta);
  return copyOf(std::array{lz, infit, outfit});
}

val density(Serial bank, const val& pairs, const val& options) {
  Pattern pattern = patternOf(bank, pairs);
  const Density curves = posteriorDensity(pattern, readIntegration(options), numbers(options["thetas"]));
  val result = val::object();
  result.set("theta", copyOf(curves.theta));
  result.set("density", copyOf(curves.posterior));
  result.set("likelihood", copyOf(curves.likelihood));
  result.set("prior", copyOf(curves.prior));
  return result;
}

/// Item and value in turn, best first.
val rank(Serial bank, const val& pairs, const val& items, const val& options) {
  Pattern pattern = patternOf(bank, pairs);
  const Design design = readDesign(options);
  Estimate estimate = design.estimator.interimEstimate(pattern);
  estimate.theta = number(options, "theta", estimate.theta);
  const Random random(static_cast<std::uint64_t>(number(options, "seed")));
  std::vector<Ranked> candidates;
  for (const int item : integers(items)) candidates.push_back({item, 0});
  const Criterion& criterion = *design.selection.criterion;
  criterion.assess({pattern, engineOf(bank).pools, design.selection, design.stop, estimate, random}, candidates);
  const int count = integer(options, "limit");
  sortBest(candidates, count);
  std::vector<double> values;
  for (const auto [item, merit] : std::span(candidates).first(count)) {
    values.push_back(item);
    values.push_back(criterion.merit(merit));
  }
  return copyOf(values);
}

double percentile(const val& prior, double theta) { return 100 * readPrior(prior).cdf(theta); }

}  // namespace

EMSCRIPTEN_BINDINGS(patterns) {
  using emscripten::function;
  function("percentile", percentile);
  function("personFit", fit);
  function("density", density);
  function("rank", rank);
}

}  // namespace ogive::bindings
