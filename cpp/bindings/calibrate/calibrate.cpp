// The calibration module. It keeps nothing between calls.

#include "calibrate/calibrate.hpp"

#include "bindings/bank_reader.hpp"
#include "bindings/streams.hpp"
#include "support/registry.hpp"

namespace ogive::bindings {
namespace {

using namespace calibration;

template <typename Prior>
std::optional<Prior> readPair(const val& prior, const char* first, const char* second) {
  if (prior.isUndefined() || prior.isNull()) return std::nullopt;
  return Prior{number(prior, first), number(prior, second)};
}

Problem readProblem(const val& input) {
  const val rows = input["rows"];
  Responses responses(integers(input["categories"]), integer(rows["answers"], "length"));
  RowReader reader(rows);
  for (int left = integer(rows["counts"], "length"); left > 0; --left) responses.add(reader.next());

  const double scaling = number(input, "D");
  const Bank anchors = readBank(input["packedAnchors"], integer(input["anchors"], "length"), scaling).items;
  auto anchor = anchors.begin();
  const val names = input["models"];
  std::vector<ItemSpec> specs(responses.items());
  for (int index = 0; index < responses.items(); ++index) {
    specs[index].model = findNamed(fittedModels(), names[index].as<std::string>());
    if (specs[index].model == nullptr) specs[index].anchor = *anchor++;
  }
  const val priors = input["priors"];
  return {std::move(responses),
          std::move(specs),
          scaling,
          {readPair<ParameterPriors::Normal>(priors["slope"], "meanLog", "sdLog"),
           readPair<ParameterPriors::Normal>(priors["location"], "mean", "sd"),
           readPair<ParameterPriors::Beta>(priors["guessing"], "alpha", "beta")}};
}

const char* nameOf(Outcome outcome) {
  switch (outcome) {
    case Outcome::Converged:
      return "converged";
    case Outcome::RunawaySlope:
      return "runawaySlope";
    case Outcome::NoSpread:
      return "noSpread";
    case Outcome::EndlessSpread:
      return "endlessSpread";
    case Outcome::OutOfIterations:
      break;
  }
  return "outOfIterations";
}

val itemResult(const Calibration& calibration, std::size_t index) {
  const CalibratedItem& item = calibration.items[index];
  val result = val::object();
  result.set("row", copyOf(item.row));
  if (calibration.errors) result.set("errors", copyOf(calibration.errors->rows[index]));
  result.set("slope", item.slope);
  result.set("itemRest", item.itemRest);
  result.set("infit", item.statistics.squares.infit());
  result.set("outfit", item.statistics.squares.outfit());
  result.set("abilityCorrelation", item.statistics.abilityCorrelation);
  return result;
}

val run(const val& input) {
  const Problem problem = readProblem(input);
  FitSettings settings;
  settings.tolerance = number(input, "tolerance", settings.tolerance);
  settings.maxIterations = integer(input, "maxIterations", settings.maxIterations);
  const Progress progress(input);
  const Calibration calibration =
      calibrate(problem, settings, input["standardErrors"].isTrue(), [&](double share) { progress.report(share); });

  val result = val::object();
  const val items = val::array();
  for (std::size_t index = 0; index < calibration.items.size(); ++index)
    items.call<void>("push", itemResult(calibration, index));
  result.set("items", items);
  result.set("mean", calibration.mean);
  result.set("sd", calibration.sd);
  if (calibration.errors)
    result.set("priorErrors", copyOf(std::array{calibration.errors->mean, calibration.errors->sd}));
  result.set("logLikelihood", calibration.logLikelihood);
  result.set("parameters", calibration.parameters);
  result.set("aic", calibration.aic);
  result.set("bic", calibration.bic);
  result.set("reliability", calibration.reliability);
  result.set("iterations", calibration.iterations);
  result.set("outcome", val(nameOf(calibration.outcome)));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(calibration) { emscripten::function("calibrate", run); }

}  // namespace ogive::bindings
