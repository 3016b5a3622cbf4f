// Valid but extreme input, under the sanitizers. OGIVE_FUZZ_CASES and OGIVE_FUZZ_SEED make a longer or another run.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include "describe/item_features.hpp"
#include "describe/score_table.hpp"
#include "describe/test_curves.hpp"
#include "loop/adaptive_test.hpp"
#include "samples.hpp"

namespace ogive {
namespace {

int setting(const char* name, int fallback) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoi(value) : fallback;
}

/// Draws within the package's limits, a share of them far from the ordinary.
class Extremes : public Sampler {
 public:
  explicit Extremes(std::uint64_t seed) : Sampler(seed), wildness_(between(0, 1)) {}

  double ability() { return wild() ? sign() * size(1e-3, 1e6) : between(-3, 3); }

  Item item(bool rightOrWrong) {
    const double a = slope();
    if (rightOrWrong) {
      const double c = below(2) * size(1e-300, 0.9);
      return makeItem("4PL", {a, ability(), c, wild() ? c + 1e-6 : 1});
    }
    const int family = below(3);
    Row row{a};
    for (int k = below(50) == 0 ? 126 : below(4); k >= 0; --k) {
      row.push_back(ability());
      if (family == 2 && k > 0) row.push_back(wild() ? a * below(2) : slope());
    }
    if (family == 1) std::sort(row.begin() + 1, row.end(), [a](double x, double y) { return a * x < a * y; });
    return makeItem(std::array{"GPCM", "GRM", "NRM"}[family], row);
  }

  Estimator estimator(bool rightOrWrong) {
    Estimator drawn;
    drawn.method = &methods()[below(rightOrWrong ? 5 : 4)];
    const auto [lower, upper] = range();
    const Prior normal = Prior::normal(lower, width());
    drawn.integration.prior = std::array{normal, normal, Prior::uniform(lower, upper), Prior::jeffreys()}[below(4)];
    const Range other = drawn.integration.prior.isUniform() ? Range{lower, upper} : range();
    if (below(4) == 0) drawn.integration.quadrature = Quadrature{other.lower, other.upper, 2 + below(40)};
    if (below(4) == 0 && !drawn.isEap()) drawn.range = other;
    return drawn;
  }

 private:
  bool wild() { return between(0, 1) < wildness_; }
  double sign() { return 2 * below(2) - 1; }
  /// Even in the logarithm, and often at an end.
  double size(double lower, double upper) {
    return lower * std::pow(upper / lower, std::clamp(between(-0.2, 1.2), 0.0, 1.0));
  }
  double slope() { return wild() ? sign() * size(1e-6, 1e3) : between(0.5, 2.5); }
  double width() { return wild() ? size(1e-6, 1e6) : between(0.3, 3); }
  Range range() {
    const double lower = ability();
    return {lower, lower + width()};
  }

  double wildness_;
};

bool isSound(const Estimate& estimate) { return std::isfinite(estimate.theta + estimate.se) && estimate.se >= 0; }

void giveTest(Extremes& draw, Engine& engine, bool rightOrWrong) {
  Design design;
  design.estimator = draw.estimator(rightOrWrong);
  design.selection.estimator = draw.estimator(rightOrWrong);
  design.selection.criterion = &criteria()[draw.below(static_cast<int>(criteria().size()))];
  AdaptiveTest test(engine, design);
  test.restart(1);
  while (const std::optional<int> item = test.next()) {
    test.record(*item, draw.below(engine.bank[*item].categories()), 0);
    ASSERT_TRUE(isSound(test.estimate()));
  }
  EXPECT_EQ(test.answered(), itemCount(engine.bank));
  EXPECT_TRUE(isSound(test.finalEstimate()));
}

void describeBank(Extremes& draw, Engine& engine) {
  for (const Item& item : engine.bank) {
    EXPECT_GE(informationPeak(item).y, 0);
    EXPECT_LE(std::ssize(modalCategories(item)), item.categories());
  }
  const Integration integration = draw.estimator(false).integration;
  const std::vector<int> form{0};
  EXPECT_EQ(std::ssize(scoreTable(engine.tables, form, integration)), engine.bank[0].categories());
  if (integration.prior.isJeffreys()) return;
  EXPECT_NEAR(marginalReliability(engine.tables, form, integration.prior), 0.5, 0.500001);
}

TEST(Fuzz, ExtremeBanksAndDesignsGiveSoundResults) {
  const int seed = setting("OGIVE_FUZZ_SEED", 0);
  for (int index = 0; index < setting("OGIVE_FUZZ_CASES", 150); ++index) {
    SCOPED_TRACE("OGIVE_FUZZ_CASES=1 OGIVE_FUZZ_SEED=" + std::to_string(seed + index));
    Extremes draw(seed + index);
    const bool rightOrWrong = draw.below(3) == 0;
    Bank bank;
    for (int count = draw.below(6); count >= 0; --count) bank.push_back(draw.item(rightOrWrong || draw.below(4) == 0));
    Engine engine(bank);
    giveTest(draw, engine, rightOrWrong);
    describeBank(draw, engine);
  }
}

}  // namespace
}  // namespace ogive
