// Loading a bank and scoring one pattern on it, which is also how a module is checked when it starts.

#include "bindings/banks.hpp"

#include "bindings/bank_reader.hpp"
#include "bindings/options.hpp"

namespace ogive::bindings {
namespace {

bool hasBank(Serial bank) { return findEngine(bank) != nullptr; }

void loadBank(Serial serial, const val& packed, int count, double scaling) {
  auto [items, groups] = readBank(packed, count, scaling);
  keepEngine(serial, std::make_unique<Engine>(std::move(items), std::move(groups)));
}

val estimate(Serial bank, const val& pairs, const val& options) {
  Pattern pattern = patternOf(bank, pairs);
  return copyOf(readReporter(options).report(readEstimator(options).estimate(pattern)));
}

}  // namespace

Pattern patternOf(Serial bank, const val& pairs) {
  Pattern pattern(engineOf(bank).tables);
  pattern.assign(answers(pairs));
  return pattern;
}

EMSCRIPTEN_BINDINGS(banks) {
  using emscripten::function;
  function("hasBank", hasBank);
  function("loadBank", loadBank);
  function("estimate", estimate);
}

}  // namespace ogive::bindings
