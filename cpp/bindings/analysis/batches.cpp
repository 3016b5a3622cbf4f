// Scoring and generating many people's answers.

#include "bindings/analysis/cohort.hpp"
#include "bindings/options.hpp"
#include "bindings/store.hpp"
#include "bindings/streams.hpp"
#include "describe/person_fit.hpp"

namespace ogive::bindings {
namespace {

void scoreBatch(Serial bank, const val& rows, const val& options, const val& target) {
  Engine& engine = engineOf(bank);
  const Estimator estimator = readEstimator(options);
  const Reporter reporter = readReporter(options);
  const bool withFit = !target["lz"].isUndefined();
  const Progress progress(options);
  Pattern pattern(engine.tables);
  RowReader reader(rows);
  ColumnWriter writer(
      target, {"theta", "se", "lower", "upper", "score", "scoreSe", "answered", "flags", "lz", "infit", "outfit"});
  const int count = integer(rows["counts"], "length");
  for (int person = 0; person < count; ++person) {
    pattern.assign(reader.next());
    const auto [theta, se, lower, upper, score, scoreSe, scoreLower, scoreUpper, flags] =
        reporter.report(estimator.estimate(pattern));
    const auto [lz, infit, outfit] = withFit ? personFit(engine.bank, pattern.answers(), theta) : PersonFit{};
    writer.add({theta, se, lower, upper, score, scoreSe, static_cast<double>(pattern.answers().size()), flags, lz,
                infit, outfit});
    progress.step(person, count);
  }
}

void generateResponses(Serial serial, const val& options, const val& target) {
  const Bank& bank = engineOf(serial).bank;
  Cohort cohort(options);
  const double omissionRate = number(options, "missing");
  const Progress progress(options);
  ColumnWriter thetas(target, {"trueTheta"});
  ColumnWriter cells(target, {"rows"});
  for (int person = 0; person < cohort.size(); ++person) {
    const auto [examinee, theta] = cohort.next();
    thetas.add({theta});
    for (int item = 0; item < itemCount(bank); ++item) {
      const int response = examinee.omits(item, omissionRate) ? kMissing : examinee.respond(bank[item], item, theta);
      cells.add({static_cast<double>(response)});
    }
    progress.step(person, cohort.size());
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(batches) {
  emscripten::function("scoreBatch", scoreBatch);
  emscripten::function("generateResponses", generateResponses);
}

}  // namespace ogive::bindings
