#include <algorithm>
#include <cmath>
#include <map>
#include <string>

#include <gmock/gmock.h>

#include "samples.hpp"
#include "simulate/summary.hpp"
#include "simulate/tuning.hpp"

namespace ogive {
namespace {

using testing::ElementsAre;

class Simulate : public testing::Test {
 protected:
  Simulate() { design.stop.maxItems = 4; }

  /// The highest exposure rate after `count` examinees.
  static double runStudy(Simulator& simulator, int count) {
    for (int i = 0; i < count; ++i) {
      const Examinee examinee(9, i);
      simulator.run(examinee, examinee.drawAbility(Prior()));
    }
    double highest = 0;
    for (int item = 0; item < kItems; ++item) highest = std::max(highest, simulator.rate(item));
    return highest;
  }

  Tuning tune(double ceiling) {
    Simulator simulator(engine, design, {});
    return tuneExposure(engine, simulator, {ceiling, Prior(), 1, 2000}, [](double) {});
  }

  static constexpr int kItems = 28;
  Engine engine{Sampler(7).bank(kMixedModels, kItems)};
  Design design;
};

TEST_F(Simulate, AnExamineeDoesNotDependOnEarlierOnes) {
  design.selection.randomesque = 3;
  Simulator used(engine, design, {});
  runStudy(used, 50);
  Engine freshEngine(engine.bank);
  Simulator fresh(freshEngine, design, {});
  const Examinee examinee(9, 50);
  EXPECT_EQ(used.run(examinee, 0.5).estimate.theta, fresh.run(examinee, 0.5).estimate.theta);
  EXPECT_TRUE(std::ranges::equal(used.turns(), fresh.turns(), {}, &Turn::item, &Turn::item));
}

TEST_F(Simulate, RealAnswersPassOverMissingItemsAndCountInTheirBand) {
  Simulator simulator(engine, design, {.secondsPerItem = 0, .control = {}, .cuts = {0}});
  const std::vector<int> packed{3 * 128 + 1, 27 * 128};
  const Outcome outcome = simulator.run(Examinee(1, 0), 0, packed);
  EXPECT_EQ(outcome.stopReason, StopReason::BankExhausted);
  std::vector<int> expected(2 * kItems);
  expected[kItems + 3] = expected[kItems + 27] = 1;
  EXPECT_EQ(simulator.counts(), expected);
}

TEST_F(Simulate, LiveControlHoldsItsCeiling) {
  for (const auto method : {LiveControl::Method::Restricted, LiveControl::Method::Eligibility}) {
    Simulator simulator(engine, design, {.secondsPerItem = 0, .control = LiveControl{method, 0.3}, .cuts = {}});
    EXPECT_NEAR(runStudy(simulator, 3000), 0.3, 0.02);
  }
}

TEST_F(Simulate, TuningHoldsOnNewExamineesOrSaysThatItCannot) {
  EXPECT_FALSE(tune(0.1).holds);
  const Tuning tuning = tune(0.25);
  EXPECT_TRUE(tuning.holds);
  design.admission = tuning.admission;
  Simulator simulator(engine, design, {});
  EXPECT_NEAR(runStudy(simulator, 10000), 0.25, 0.02);
}

TEST_F(Simulate, TallyMatchesArithmeticByHand) {
  Tally tally(design, 2);
  tally.add({-1, {-0.5, 0.5}, 2, StopReason::MaxItems, 0});
  tally.add({0, {1, 0.25}, 4, StopReason::MaxItems, 0});
  std::map<std::string, double> figures;
  tally.report([&](const char* name, double value) { figures[name] = value; });
  const std::map<std::string, double> expected{
      {"examinees", 2},  {"bias", 0.75},    {"rmse", std::sqrt(0.625)}, {"correlation", 1}, {"meanSe", 0.375},
      {"coverage", 0.5}, {"meanLength", 3}, {"reliability", 18.0 / 23}, {"minLength", 2},   {"maxLength", 4}};
  for (const auto& [name, value] : expected) EXPECT_DOUBLE_EQ(figures.at(name), value) << name;
  EXPECT_TRUE(std::isnan(figures.at("classificationAccuracy")));
  EXPECT_THAT(tally.lengths(), ElementsAre(0, 0, 1, 0, 1));
}

TEST_F(Simulate, UsageLeavesOutFieldTestItems) {
  Engine small(Sampler(7).bank({"2PL"}, 4), {0, 1, 1, 0});
  design.fieldTest = {.items = {3}, .count = 1, .span = 1};
  const Usage usage = usageOf(small, AdaptiveTest(small, design), std::vector<double>{6, 2, 0, 8}, 8);
  EXPECT_THAT(usage.rates, ElementsAre(0.75, 0.25, 0, 1));
  EXPECT_THAT(usage.contentShares, ElementsAre(0.75, 0.25));
  EXPECT_THAT(usage.unused, ElementsAre(2));
  EXPECT_EQ(usage.maxRate, 0.75);
  EXPECT_EQ(usage.overlap, 0.625);
}

}  // namespace
}  // namespace ogive
