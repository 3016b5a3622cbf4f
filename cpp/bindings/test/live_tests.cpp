// Live tests. Each step is one call with numbers, whose results JavaScript reads from a fixed place in memory.

#include <algorithm>
#include <array>

#include "bindings/options.hpp"
#include "bindings/store.hpp"

namespace ogive::bindings {
namespace {

/// The order is that of `Step` in the package.
struct Step {
  /// Of the item just recorded: the running estimate after it, and its information at the ability it was chosen for.
  double theta;
  double se;
  double flags;
  double information;
  double scored;
  double progress;
  /// The next item; at the end of the test, -1 minus the stop reason.
  double next;
};

Step step;

val stepView() { return view(std::span(&step.theta, sizeof(Step) / sizeof(double))); }

void chooseNext(AdaptiveTest& test) {
  const std::optional<int> item = test.next();
  step.next = item ? *item : -1 - static_cast<int>(test.stopReason());
}

void openTest(Serial serial, Serial bank, const val& design, double seed, bool choose) {
  Engine& engine = engineOf(bank);
  std::unique_ptr<LiveTest> live(
      new LiveTest{serial, bank, engine, AdaptiveTest(engine, readDesign(design)), readReporter(design)});
  AdaptiveTest& test = keepTest(std::move(live)).test;
  test.restart(static_cast<std::uint64_t>(seed));
  if (choose) chooseNext(test);
}

/// False, and nothing is done, if the test has been dropped.
bool record(Serial serial, int item, int response, double seconds, bool choose) {
  LiveTest* live = findTest(serial);
  if (live == nullptr) return false;
  AdaptiveTest& test = live->test;
  step.information = live->engine.bank[item].information(test.selectionTheta());
  step.scored = test.record(item, response, seconds) ? 1 : 0;
  step.theta = test.estimate().theta;
  step.se = test.estimate().se;
  step.flags = test.estimate().flags;
  step.progress = test.progress();
  if (choose) chooseNext(test);
  return true;
}

/// The report, then the class and whether it is decided, if the design has classes. Undefined for a dropped test.
val report(Serial serial, bool finished) {
  LiveTest* live = findTest(serial);
  if (live == nullptr) return val::undefined();
  const Estimate estimate = finished ? live->test.finalEstimate() : live->test.runningEstimate();
  const Reporter::Fields fields = live->reporter.report(estimate);
  std::vector<double> values(fields.begin(), fields.end());
  if (const std::optional<Classification> result = live->test.classify(estimate)) {
    values.push_back(result->group);
    values.push_back(result->decided() ? 1 : 0);
  }
  return copyOf(values);
}

}  // namespace

EMSCRIPTEN_BINDINGS(liveTests) {
  using emscripten::function;
  function("stepView", stepView);
  function("openTest", openTest);
  function("record", record);
  function("report", report);
}

}  // namespace ogive::bindings
