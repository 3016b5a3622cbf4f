// A bank's curves and tables.

#include <algorithm>

#include "bindings/options.hpp"
#include "bindings/store.hpp"
#include "describe/item_features.hpp"
#include "describe/score_table.hpp"
#include "describe/test_curves.hpp"

namespace ogive::bindings {
namespace {

/// Of every scored item's categories in turn.
val probabilities(Serial bank, double theta) {
  std::vector<double> values;
  for (const Item& item : engineOf(bank).bank) {
    if (!item.scored()) continue;
    values.resize(values.size() + item.categories());
    item.probabilities(theta, &*(values.end() - item.categories()));
  }
  return copyOf(values);
}

val information(Serial bank, double theta) {
  std::vector<double> values;
  for (const Item& item : engineOf(bank).bank) values.push_back(item.information(theta));
  return copyOf(values);
}

/// Information, SE and expected score at each ability in turn.
val testCurves(Serial bank, const val& items, const val& thetas) {
  const std::vector<int> indices = integers(items);
  std::vector<double> values;
  for (const double theta : numbers(thetas)) {
    const TestPoint point = testPoint(engineOf(bank).bank, indices, theta);
    for (const double value : {point.information, point.se, point.expectedScore}) values.push_back(value);
  }
  return copyOf(values);
}

double reliability(Serial bank, const val& items, const val& prior) {
  return marginalReliability(engineOf(bank).tables, integers(items), readPrior(prior));
}

/// Ability and information.
val peak(Serial bank, int item) {
  const Point point = informationPeak(engineOf(bank).bank[item]);
  return copyOf(std::array{point.x, point.y});
}

/// Category, from and to, for each in turn.
val modalRanges(Serial bank, int item) {
  std::vector<double> values;
  for (const auto [category, range] : modalCategories(engineOf(bank).bank[item])) {
    for (const double value : {static_cast<double>(category), range.lower, range.upper}) values.push_back(value);
  }
  return copyOf(values);
}

/// A report for each raw score in turn.
val rawScoreTable(Serial bank, const val& items, const val& options) {
  const Reporter reporter = readReporter(options);
  std::vector<double> values;
  for (const Estimate& row : scoreTable(engineOf(bank).tables, integers(items), readIntegration(options))) {
    for (const double value : reporter.report(row)) values.push_back(value);
  }
  return copyOf(values);
}

}  // namespace

EMSCRIPTEN_BINDINGS(curves) {
  using emscripten::function;
  function("probabilities", probabilities);
  function("information", information);
  function("testCurves", testCurves);
  function("reliability", reliability);
  function("peak", peak);
  function("modalRanges", modalRanges);
  function("scoreTable", rawScoreTable);
}

}  // namespace ogive::bindings
