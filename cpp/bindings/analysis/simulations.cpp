// Simulating a design, summing up the results, and tuning exposure.

#include "bindings/analysis/cohort.hpp"
#include "bindings/store.hpp"
#include "simulate/summary.hpp"
#include "simulate/tuning.hpp"

namespace ogive::bindings {
namespace {

Study readStudy(const val& options) {
  Study study{number(options, "secondsPerItem"), std::nullopt, numbers(options["bandCuts"])};
  if (const val control = options["exposureControl"]; !control.isUndefined()) {
    using enum LiveControl::Method;
    study.control = {text(control, "method") == "eligibility" ? Eligibility : Restricted, number(control, "ceiling")};
  }
  return study;
}

/// Item, response, θ and SE of each turn.
val traceOf(std::span<const Turn> turns) {
  std::vector<double> values;
  for (const auto& [item, response, estimate] : turns) {
    for (const double value : {1.0 * item, 1.0 * response, estimate.theta, estimate.se}) values.push_back(value);
  }
  return copyOf(values);
}

void simulate(Serial bank, const val& design, const val& options, const val& target) {
  Simulator simulator(engineOf(bank), readDesign(design), readStudy(options));
  Cohort cohort(options);
  std::optional<RowReader> rows;
  if (const val responses = options["responses"]; !responses.isUndefined()) rows.emplace(responses);
  const val traces = target["traces"];
  const Progress progress(options);
  ColumnWriter writer(target, {"trueTheta", "theta", "se", "flags", "answered", "stopReason", "class", "seeds"});
  for (int person = 0; person < cohort.size(); ++person) {
    const auto [examinee, theta] = cohort.next();
    const Outcome outcome = simulator.run(examinee, theta, rows ? std::optional(rows->next()) : std::nullopt);
    writer.add({theta, outcome.estimate.theta, outcome.estimate.se, 1.0 * outcome.estimate.flags, 1.0 * outcome.length,
                static_cast<double>(outcome.stopReason), 1.0 * outcome.group, static_cast<double>(examinee.seed())});
    if (!traces.isUndefined()) traces.call<void>("push", traceOf(simulator.turns()));
    progress.step(person, cohort.size());
  }
  target["itemCounts"].call<void>("set", view<const int>(simulator.counts()));
}

val summaryOf(const Tally& tally, const Usage& usage) {
  val figures = val::object();
  const auto sink = [&](const char* name, double value) { figures.set(name, value); };
  tally.report(sink);
  sink("maxExposure", usage.maxRate);
  sink("overlap", usage.overlap);
  val classes = val::array();
  for (int trueClass = 0; trueClass < tally.classCount(); ++trueClass) {
    val rates = val::object();
    tally.reportClass(trueClass, [&](const char* name, double value) { rates.set(name, value); });
    classes.call<void>("push", rates);
  }
  val summary = val::object();
  summary.set("classes", classes);
  summary.set("figures", figures);
  summary.set("lengths", copyOf(tally.lengths()));
  summary.set("stopShares", copyOf(tally.stopShares()));
  summary.set("exposure", copyOf(usage.rates));
  summary.set("contentShares", copyOf(usage.contentShares));
  summary.set("unused", copyOf(usage.unused));
  return summary;
}

/// A summary of each band, then of all. It depends only on the results, and not on how they were split and joined.
val summarize(Serial bank, const val& design, const val& results) {
  Engine& engine = engineOf(bank);
  const AdaptiveTest test(engine, readDesign(design));
  const std::vector<double> cuts = numbers(results["bandCuts"]);
  std::vector<Tally> tallies(cuts.size() + 2, Tally(test.design(), readReporter(design).z));
  std::vector<ArrayReader<double>> columns;
  for (const char* name : {"trueTheta", "theta", "se", "answered", "stopReason", "class"})
    columns.emplace_back(results[name]);
  for (int left = integer(results["theta"], "length"); left > 0; --left) {
    std::array<double, 6> row{kUndefined};
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (columns[i].isPresent()) row[i] = columns[i].next();
    }
    const auto [truth, theta, se, length, reason, group] = row;
    const Outcome outcome{
        truth, {theta, se}, static_cast<int>(length), static_cast<StopReason>(reason), static_cast<int>(group)};
    tallies[outcome.band(cuts)].add(outcome);
    tallies.back().add(outcome);
  }

  val summaries = val::array();
  ArrayReader<double> counts(results["itemCounts"]);
  std::vector<double> totals(engine.bank.size());
  for (const Tally& tally : tallies) {
    const bool isBand = &tally != &tallies.back();
    const std::span<const double> shown = isBand ? counts.take(itemCount(engine.bank)) : totals;
    if (isBand) std::ranges::transform(totals, shown, totals.begin(), std::plus());
    summaries.call<void>("push", summaryOf(tally, usageOf(engine, test, shown, tally.count())));
  }
  return summaries;
}

/// Whether the ceiling holds, the highest rate, the mean length, and then the chances.
val tune(Serial bank, const val& design, const val& options) {
  Engine& engine = engineOf(bank);
  Simulator simulator(engine, readDesign(design), readStudy(options));
  const TuningGoal goal{number(options, "ceiling"), readPrior(options["population"]),
                        static_cast<std::uint64_t>(number(options, "seed")), integer(options, "examinees")};
  const Progress progress(options);
  const Tuning tuning = tuneExposure(engine, simulator, goal, [&](double share) { progress.report(share); });
  std::vector<double> values{tuning.holds ? 1.0 : 0.0, tuning.maxRate, tuning.meanLength};
  for (const double chance : tuning.admission) values.push_back(chance);
  return copyOf(values);
}

}  // namespace

EMSCRIPTEN_BINDINGS(simulations) {
  using emscripten::function;
  function("simulate", simulate);
  function("summarize", summarize);
  function("tuneExposure", tune);
}

}  // namespace ogive::bindings
