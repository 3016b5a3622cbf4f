#include "estimate/maxima.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "estimate/estimator.hpp"
#include "samples.hpp"
#include "support/registry.hpp"

namespace ogive {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Optional;

std::vector<Point> sampled(const Curve& psi) {
  std::vector<Point> samples;
  for (const double x : evenlySpaced({-8, 8}, 37)) samples.push_back({x, psi(x)});
  return samples;
}

std::optional<double> highest(const Curve& psi, Range range = {}) { return Maxima(psi, sampled(psi), range).highest(); }

TEST(Maxima, ListsDownwardCrossingsAndTheEndsThatTheSlopePointsTo) {
  const auto psi = [](double x) { return -std::sin(x); };
  EXPECT_THAT(Maxima(psi, sampled(psi), {-4, 7}).all(),
              ElementsAre(-4, DoubleNear(0, 1e-9), DoubleNear(2 * std::numbers::pi, 1e-9)));
}

TEST(Maxima, TellsApartPeaksOfNearlyEqualHeight) {
  // The peaks are at ±2, and the one further from the trough is higher by 32/3 of its offset.
  EXPECT_THAT(highest([](double x) { return (4 - x * x) * (x - 1e-6); }), Optional(DoubleNear(-2, 1e-9)));
  EXPECT_THAT(highest([](double x) { return (4 - x * x) * (x + 1e-6); }), Optional(DoubleNear(2, 1e-9)));
}

TEST(Maxima, SearchesPastTheSamples) {
  EXPECT_THAT(highest([](double x) { return 5000 - x; }), Optional(DoubleNear(5000, 1e-6)));
  EXPECT_THAT(highest([](double x) { return -5000 - x; }), Optional(DoubleNear(-5000, 1e-6)));
}

TEST(Maxima, ReportsEndlessAndLevelFunctions) {
  const auto rising = [](double x) { return 1 / (1 + std::exp(x)); };
  EXPECT_THAT(highest(rising), Optional(kInfinity));
  EXPECT_THAT(highest(rising, {-4, 4}), Optional(4.0));
  EXPECT_THAT(highest([](double) { return -1.0; }), Optional(-kInfinity));
  EXPECT_FALSE(highest([](double) { return 0.0; }).has_value());
}

/// Checks an estimate on [-4, 4] against a dense scan, and returns whether the scan had several peaks.
bool expectGlobalMaximum(Pattern& pattern, std::string_view method, const Curve& objective) {
  Estimator estimator;
  estimator.method = findNamed(methods(), method);
  estimator.range = {-4, 4};
  std::vector<double> heights = evenlySpaced(estimator.range, 800);
  std::ranges::transform(heights, heights.begin(), objective);
  EXPECT_GE(objective(estimator.estimate(pattern).theta), std::ranges::max(heights) - 1e-10) << method;
  int peaks = 0;
  for (std::size_t i = 1; i + 1 < heights.size(); ++i) {
    if (heights[i] > std::max(heights[i - 1], heights[i + 1])) ++peaks;
  }
  return peaks > 1;
}

TEST(Maxima, EstimatorsFindTheGlobalMaximumOfErraticPatterns) {
  Sampler sampler(31);
  int multimodal = 0;
  for (int trial = 0; trial < 150; ++trial) {
    SCOPED_TRACE(trial);
    Bank bank;
    std::vector<Answer> answers;
    for (int item = 0; item < 10; ++item) {
      bank.push_back(makeItem("4PL", {sampler.between(1, 6), sampler.between(-3, 3), 0.2, trial % 2 == 0 ? 1 : 0.9}));
      answers.push_back({item, sampler.below(2)});
    }
    Tables tables(bank);
    Pattern pattern(tables);
    pattern.assign(answers);
    const auto likelihood = [&](double theta) { return logLikelihood(bank, answers, theta); };
    if (expectGlobalMaximum(pattern, "ML", likelihood)) ++multimodal;
    expectGlobalMaximum(pattern, "MAP", [&](double theta) { return likelihood(theta) - theta * theta / 2; });
  }
  EXPECT_GE(multimodal, 20);
}

}  // namespace
}  // namespace ogive
