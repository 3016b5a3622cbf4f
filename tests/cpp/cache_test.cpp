#include "support/cache.hpp"

#include <gtest/gtest.h>

#include "loop/adaptive_test.hpp"
#include "samples.hpp"

namespace ogive {
namespace {

/// Spends the shared budget without taking any memory.
class Ballast final : public Cache {
 public:
  /// All caches are emptied when one next asks for room.
  void overspend() { charge(std::size_t{1} << 30U); }

 private:
  void release() override {}
};

/// Every item, estimate and standard error of one test.
std::vector<double> traceOf(const Method& method, const Criterion& criterion, bool evicting) {
  Sampler sampler(21);
  Engine engine(sampler.bank({"2PL", "3PL"}, 30));
  Design design;
  design.estimator.method = &method;
  design.selection.criterion = &criterion;
  design.stop.maxItems = 5;
  AdaptiveTest test(engine, design);
  test.restart(1);
  Ballast ballast;
  std::vector<double> trace;
  while (const std::optional<int> item = test.next()) {
    if (evicting) ballast.overspend();
    test.record(*item, sampler.response(engine.bank[*item], 0.5), 0);
    trace.insert(trace.end(), {static_cast<double>(*item), test.estimate().theta, test.estimate().se});
    if (evicting) ballast.overspend();
  }
  return trace;
}

TEST(Cache, IsEmptiedOnceTheBudgetIsSpent) {
  ItemCache cache(2);
  const double* block = cache.allocate(0, 4);
  EXPECT_EQ(cache.find(0), block);
  const unsigned generation = Cache::generation();
  Ballast ballast;
  ballast.overspend();
  block = cache.allocate(1, 4);
  EXPECT_EQ(cache.find(0), nullptr);
  EXPECT_EQ(cache.find(1), block);
  EXPECT_NE(Cache::generation(), generation);
}

TEST(Cache, EvictionDoesNotChangeALiveTest) {
  const unsigned generation = Cache::generation();
  for (const Criterion& criterion : criteria()) {
    EXPECT_EQ(traceOf(methods()[0], criterion, true), traceOf(methods()[0], criterion, false)) << criterion.name;
  }
  for (const Method& method : methods()) {
    EXPECT_EQ(traceOf(method, criteria()[0], true), traceOf(method, criteria()[0], false)) << method.name;
  }
  EXPECT_NE(Cache::generation(), generation);
}

TEST(Cache, EvictionPartWayThroughAPatternDoesNotChangeItsPosterior) {
  Sampler sampler(22);
  for (const std::string_view model : kMixedModels) {
    const Bank bank = sampler.bank({model}, 12);
    const std::vector<Answer> answers = sampler.answers(bank, 12, 1);
    Tables tables(bank);
    const auto moments = [&](Answers pattern) {
      Posterior posterior(tables, {});
      posterior.assign(pattern);
      return std::pair(posterior.mean(), posterior.sd());
    };
    moments(Answers(answers).first(6));
    const unsigned generation = Cache::generation();
    Ballast ballast;
    ballast.overspend();
    const auto [mean, sd] = moments(answers);
    ASSERT_NE(Cache::generation(), generation);
    const auto [cachedMean, cachedSd] = moments(answers);
    EXPECT_EQ(mean - cachedMean, 0) << model;
    EXPECT_EQ(sd - cachedSd, 0) << model;
  }
}

}  // namespace
}  // namespace ogive
