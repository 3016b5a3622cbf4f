#include "bindings/options.hpp"

#include "support/registry.hpp"

namespace ogive::bindings {
namespace {

ClassificationRule readClassification(const val& options) {
  ClassificationRule rule;
  rule.cuts = numbers(options["cuts"]);
  const std::string method = text(options, "method");
  if (method == "SPRT") rule.method = ClassificationRule::Method::Sprt;
  if (method == "interval") rule.method = ClassificationRule::Method::Interval;
  rule.alpha = number(options, "alpha", rule.alpha);
  rule.beta = number(options, "beta", rule.beta);
  rule.delta = number(options, "delta");
  rule.unit = number(options, "unit");
  return rule;
}

void readConstraints(const val& options, Design& design) {
  design.start = {integers(options["firstItems"]), integer(options, "randomItems"), numbers(options["startThetas"])};
  design.content = numbers(options["content"]);
  design.excluded = integers(options["exclude"]);
  design.admission = numbers(options["exposure"]);
  design.fieldTest = {integers(options["fieldItems"]), integer(options, "fieldCount"),
                      integer(options, "fieldSpan", 1)};
  // Each set is its size, then its items.
  const std::vector<int> enemies = integers(options["enemies"]);
  for (auto set = enemies.begin(); set != enemies.end(); set += 1 + *set) {
    design.enemies.emplace_back(set + 1, set + 1 + *set);
  }
}

}  // namespace

Prior readPrior(const val& prior) {
  const std::string type = text(prior, "type");
  if (type == "uniform") return Prior::uniform(number(prior, "lower"), number(prior, "upper"));
  const auto make = type == "normal" ? Prior::normal : Prior::jeffreys;
  return make(number(prior, "mean"), number(prior, "sd", 1));
}

Integration readIntegration(const val& options) {
  Integration integration{readPrior(options["prior"]), std::nullopt};
  if (const val grid = options["quadrature"]; !grid.isUndefined()) {
    integration.quadrature =
        Quadrature{number(grid, "lower"), number(grid, "upper"), integer(grid, "points"), text(grid, "ends") == "full"};
  }
  return integration;
}

Estimator readEstimator(const val& options) {
  Estimator estimator;
  estimator.method = findNamed(methods(), text(options, "method"));
  estimator.integration = readIntegration(options);
  if (estimator.isEap()) return estimator;
  if (const std::vector<double> range = numbers(options["range"]); !range.empty())
    estimator.range = {range[0], range[1]};
  if (text(options, "weight") == "Tukey") estimator.weight = RobustWeight::Tukey;
  estimator.tuning = number(options, "tuning", estimator.weight == RobustWeight::Tukey ? 4 : 1);
  estimator.eapForExtremes = text(options, "extremes") == "EAP";
  return estimator;
}

Reporter readReporter(const val& options) {
  Reporter reporter;
  if (const std::optional<double> level = optionalNumber(options, "level")) reporter.z = criticalValue(1 - *level);
  if (const val scale = options["scale"]; !scale.isUndefined()) {
    reporter.scaleMean = number(scale, "mean");
    reporter.scaleSd = number(scale, "sd");
  }
  return reporter;
}

Selection readSelection(const val& options) {
  Selection selection;
  selection.criterion = findNamed(criteria(), text(options, "criterion"));
  selection.randomesque = integer(options, "randomesque", 1);
  selection.strata = integer(options, "strata", 1);
  if (selection.criterion == criteria().data()) return selection;
  selection.estimator = readEstimator(options["lookAhead"]);
  selection.pluginWeights = text(options, "weights") == "plugin";
  selection.expectedInformation = text(options, "information") == "expected";
  selection.testScope = text(options, "scope") == "test";
  selection.acceleration = number(options, "acceleration", 1);
  selection.unit = number(options, "unit");
  return selection;
}

StopRules readStopRules(const val& options) {
  StopRules stop;
  stop.minItems = integer(options, "minItems");
  if (const int maxItems = integer(options, "maxItems"); maxItems > 0) stop.maxItems = maxItems;
  stop.se = optionalNumber(options, "se");
  stop.seChange = optionalNumber(options, "seChange");
  stop.minInformation = optionalNumber(options, "minInformation");
  stop.maxSeconds = optionalNumber(options, "maxSeconds");
  if (const val rule = options["classification"]; !rule.isUndefined()) stop.classification = readClassification(rule);
  return stop;
}

Design readDesign(const val& options) {
  Design design;
  design.estimator = readEstimator(options["estimator"]);
  if (const val last = options["finalEstimator"]; !last.isUndefined()) design.finalEstimator = readEstimator(last);
  design.selection = readSelection(options["selection"]);
  design.stop = readStopRules(options["stop"]);
  if (const val constraints = options["constraints"]; !constraints.isUndefined()) readConstraints(constraints, design);
  return design;
}

}  // namespace ogive::bindings
