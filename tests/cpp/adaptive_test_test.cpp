#include "loop/adaptive_test.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include <gmock/gmock.h>

#include "samples.hpp"
#include "support/registry.hpp"

namespace ogive {
namespace {

using testing::ElementsAre;

constexpr int kBankSize = 42;
constexpr int kGroups = 3;

struct Step {
  int item;
  int response;
  Estimate estimate;
};

Engine groupedEngine(const std::vector<std::string_view>& modelNames) {
  const Bank bank = Sampler(41).bank(modelNames, kBankSize);
  std::vector<int> groups = allItems(bank);
  for (int& group : groups) group %= kGroups;
  return Engine(bank, groups);
}

Design constrainedDesign(const Criterion& criterion, const Method& method) {
  Design design;
  design.estimator.method = &method;
  design.selection = {.criterion = &criterion, .randomesque = 3, .strata = 2, .estimator = design.estimator};
  design.start = {.items = {5}, .random = 1, .thetas = {-1}};
  design.stop.maxItems = 9;
  design.content = {1, 1, 1};
  design.excluded = {0, 1, 2};
  design.enemies = {{5, 6, 7}, {10, 11, 12, 13, 14, 15}, {15, 16, 17}};
  design.fieldTest = {.items = {39, 40, 41}, .count = 2, .span = 6};
  design.admission.assign(kBankSize, 0.7);
  return design;
}

/// Takes a whole test at ability `theta`, skipping the fourth item. Each item takes ten seconds.
std::vector<Step> take(AdaptiveTest& test, const Bank& bank, std::uint64_t seed, double theta = 0.5) {
  Sampler sampler(seed);
  test.restart(seed);
  std::vector<Step> steps;
  for (std::optional<int> item = test.next(); item && steps.size() <= bank.size(); item = test.next()) {
    const int response = steps.size() == 3 ? kMissing : sampler.response(bank[*item], theta);
    test.record(*item, response, 10);
    steps.push_back({*item, response, test.estimate()});
  }
  return steps;
}

void expectConstraintsMet(const AdaptiveTest& test, const std::vector<Step>& steps) {
  const Design& design = test.design();
  std::set<int> shown;
  std::vector<int> perGroup(kGroups);
  for (const Step& step : steps) {
    EXPECT_TRUE(shown.insert(step.item).second) << "item " << step.item << " was repeated";
    if (step.response != kMissing && test.scores(step.item)) ++perGroup[step.item % kGroups];
  }
  const auto countShown = [&](const std::vector<int>& items) {
    return std::ranges::count_if(items, [&](int item) { return shown.contains(item); });
  };
  EXPECT_EQ(steps.at(0).item, design.start.items[0]);
  EXPECT_EQ(countShown(design.excluded), 0);
  EXPECT_EQ(countShown(design.fieldTest.items), design.fieldTest.count);
  for (const std::vector<int>& enemies : design.enemies) EXPECT_LE(countShown(enemies), 1);
  EXPECT_THAT(perGroup, ElementsAre(3, 3, 3));
  EXPECT_EQ(test.stopReason(), StopReason::MaxItems);
}

void expectUsable(const Estimate& estimate) {
  EXPECT_TRUE(std::isfinite(estimate.theta + estimate.se) && estimate.se > 0) << estimate.theta << ' ' << estimate.se;
}

/// Replays the first `count` steps without asking for any item.
void expectReplayAgrees(AdaptiveTest& replay, std::uint64_t seed, const std::vector<Step>& steps, std::size_t count) {
  replay.restart(seed);
  for (const Step& step : std::span(steps).first(count)) {
    replay.record(step.item, step.response, 10);
    EXPECT_EQ(replay.estimate().theta, step.estimate.theta);
    EXPECT_EQ(replay.estimate().se, step.estimate.se);
  }
  EXPECT_EQ(replay.next(), count < steps.size() ? std::optional(steps[count].item) : std::nullopt) << count;
}

class EveryCriterion : public testing::TestWithParam<const Criterion*> {
 protected:
  static void checkOn(const std::vector<std::string_view>& modelNames, const Method& method, double theta) {
    SCOPED_TRACE(testing::Message() << method.name << " on " << modelNames[0] << " at " << theta);
    const Design design = constrainedDesign(*GetParam(), method);
    const auto seed = static_cast<std::uint64_t>((GetParam() - criteria().data()) * 10 + (&method - methods().data()));
    Engine engine = groupedEngine(modelNames);
    AdaptiveTest test(engine, design);
    const std::vector<Step> steps = take(test, engine.bank, seed, theta);
    expectConstraintsMet(test, steps);
    for (const Step& step : steps) expectUsable(step.estimate);
    expectUsable(test.finalEstimate());

    Engine coldEngine = groupedEngine(modelNames);
    AdaptiveTest replay(coldEngine, design);
    for (const std::size_t count : {steps.size() - 1, steps.size(), std::size_t{2}, std::size_t{6}}) {
      expectReplayAgrees(replay, seed, steps, count);
    }
  }
};

TEST_P(EveryCriterion, KeepsConstraintsAndReplaysExactlyUnderEveryMethod) {
  for (const Method& method : methods()) {
    checkOn({"3PL", "2PL", "4PL", "2PL"}, method, 0.5);
    checkOn({"2PL"}, method, 30);
    const std::string_view name = GetParam()->name;
    const bool rightWrongOnly = method.name == "robust" || name.starts_with("GDI") || name == "bOpt";
    if (!rightWrongOnly) checkOn(kMixedModels, method, -1);
  }
}

std::vector<const Criterion*> criterionPointers() {
  std::vector<const Criterion*> pointers;
  for (const Criterion& criterion : criteria()) pointers.push_back(&criterion);
  return pointers;
}

INSTANTIATE_TEST_SUITE_P(AdaptiveTest, EveryCriterion, testing::ValuesIn(criterionPointers()),
                         [](const auto& criterion) { return std::string(criterion.param->name); });

TEST(AdaptiveTest, EndsForEachReason) {
  Engine engine = groupedEngine(kMixedModels);
  const auto reasonUnder = [&](auto StopRules::* rule, const auto& value) {
    Design design;
    design.stop.*rule = value;
    AdaptiveTest test(engine, design);
    take(test, engine.bank, 1);
    return test.stopReason();
  };
  EXPECT_EQ(reasonUnder(&StopRules::classification, ClassificationRule{.cuts = {-1}}), StopReason::Classification);
  EXPECT_EQ(reasonUnder(&StopRules::se, 0.4), StopReason::Se);
  EXPECT_EQ(reasonUnder(&StopRules::seChange, 0.01), StopReason::SeChange);
  EXPECT_EQ(reasonUnder(&StopRules::minInformation, 0.3), StopReason::MinInformation);
  EXPECT_EQ(reasonUnder(&StopRules::maxItems, 5), StopReason::MaxItems);
  EXPECT_EQ(reasonUnder(&StopRules::maxSeconds, 45.0), StopReason::MaxSeconds);
  EXPECT_EQ(reasonUnder(&StopRules::se, 0.01), StopReason::BankExhausted);
}

TEST(AdaptiveTest, UsesUpTheBankEvenWhenExposureControlHasClosedIt) {
  Engine engine = groupedEngine(kMixedModels);
  Design design;
  design.content = {8, 1, 1};
  design.admission.assign(kBankSize, 0);
  AdaptiveTest test(engine, design);
  std::vector<int> shown;
  for (const Step& step : take(test, engine.bank, 2)) shown.push_back(step.item);
  std::ranges::sort(shown);
  EXPECT_EQ(shown, allItems(engine.bank));
  EXPECT_EQ(test.answered(), kBankSize - 1);
}

TEST(AdaptiveTest, FallsBackToTheEapWhileTheLikelihoodHasNoMaximum) {
  Engine engine = groupedEngine({"2PL"});
  Design design;
  design.stop.maxItems = 6;
  AdaptiveTest bayesian(engine, design);
  take(bayesian, engine.bank, 3, 30);
  design.estimator.method = findNamed(methods(), "ML");
  design.estimator.range = {-4, 4};
  AdaptiveTest test(engine, design);
  take(test, engine.bank, 3, 30);
  EXPECT_EQ(test.estimate().theta, bayesian.estimate().theta);
  EXPECT_EQ(test.estimate().flags, kNoFiniteMaximum | kEapFallback);
  EXPECT_EQ(test.finalEstimate().theta, 4);
  EXPECT_EQ(test.finalEstimate().flags, kNoFiniteMaximum | kAtBound);
}

}  // namespace
}  // namespace ogive
