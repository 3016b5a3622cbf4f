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

ParameterPriors readPriors(const val& priors) {
  return {.slope = readPair<ParameterPriors::Normal>(priors["slope"], "meanLog", "sdLog"),
          .location = readPair<ParameterPriors::Normal>(priors["location"], "mean", "sd"),
          .guessing = readPair<ParameterPriors::Beta>(priors["guessing"], "alpha", "beta"),
          .slopeUnit = number(priors, "slopeUnit", 1),
          .learnsSlopes = priors["learnsSlopes"].isTrue(),
          .learnsIntercepts = priors["learnsIntercepts"].isTrue(),
          .anchorSlopes = numbers(priors["anchorSlopes"]),
          .steadiesGroups = priors["steadiesGroups"].isTrue()};
}

Problem readProblem(const val& input) {
  const val rows = input["rows"];
  Responses responses(integers(input["categories"]), integer(rows["answers"], "length"));
  RowReader reader(rows);
  const std::vector<double> weights = numbers(input["weights"]);
  const std::vector<int> groups = integers(input["groups"]);
  const int people = integer(rows["counts"], "length");
  for (int person = 0; person < people; ++person)
    responses.add(reader.next(), weights.empty() ? 1 : weights[person], groups.empty() ? 0 : groups[person]);

  const double scaling = number(input, "D");
  const Bank anchors = readBank(input["packedAnchors"], integer(input["anchors"], "length"), scaling).items;
  auto anchor = anchors.begin();
  const val names = input["models"];
  std::vector<ItemSpec> specs(responses.items());
  for (int index = 0; index < responses.items(); ++index) {
    specs[index].model = findNamed(fittedModels(), names[index].as<std::string>());
    if (specs[index].model == nullptr) specs[index].anchor = *anchor++;
  }
  return {std::move(responses), std::move(specs), scaling, readPriors(input["priors"])};
}

const char* nameOf(Outcome outcome) {
  switch (outcome) {
    case Outcome::Converged:
      return "converged";
    case Outcome::RunawaySlope:
      return "runawaySlope";
    case Outcome::NoSpread:
      return "noSpread";
    case Outcome::NoGroupSpread:
      return "noGroupSpread";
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

val groupResults(const std::vector<GroupAbility>& groups) {
  const val results = val::array();
  for (const auto& [mean, sd] : groups) {
    val result = val::object();
    result.set("mean", mean);
    result.set("sd", sd);
    results.call<void>("push", result);
  }
  return results;
}

val formsResult(const UnequalForms& forms) {
  val result = val::object();
  result.set("higherItem", forms.higherItem);
  result.set("lowerItem", forms.lowerItem);
  result.set("commonItems", forms.commonItems);
  result.set("difference", forms.difference);
  result.set("inSpread", forms.inSpread);
  return result;
}

val run(const val& input) {
  FitSettings settings;
  settings.tolerance = number(input, "tolerance", settings.tolerance);
  settings.maxIterations = integer(input, "maxIterations", settings.maxIterations);
  const Progress progress(input);
  const Calibration calibration = calibrate(readProblem(input), settings, input["standardErrors"].isTrue(),
                                            [&](double share) { progress.report(share); });

  val result = val::object();
  const val items = val::array();
  for (std::size_t index = 0; index < calibration.items.size(); ++index)
    items.call<void>("push", itemResult(calibration, index));
  result.set("items", items);
  result.set("groups", groupResults(calibration.groups));
  if (calibration.errors) result.set("groupErrors", groupResults(calibration.errors->groups));
  if (calibration.unequalForms) result.set("unequalForms", formsResult(*calibration.unequalForms));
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
