#include "support/sampled_root.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <gmock/gmock.h>

#include "samples.hpp"
#include "support/distributions.hpp"

namespace ogive {
namespace {

std::vector<Point> sampled(const Curve& curve) {
  std::vector<Point> samples;
  for (const double x : evenlySpaced({-8, 8}, 128)) samples.push_back({x, curve(x)});
  return samples;
}

TEST(SampledRoot, FindsAFallOnlyIfItIsTheOneChangeOfSign) {
  EXPECT_THAT(onlyFall(std::vector<Point>{{0, 2}, {1, 1}, {2, -1}, {3, -1}}), testing::Optional(2));
  for (const double odd : {0.0, -1.0, kUndefined}) {
    EXPECT_FALSE(onlyFall(std::vector<Point>{{0, 2}, {1, odd}, {2, 1}, {3, -1}}).has_value()) << odd;
  }
  EXPECT_FALSE(onlyFall(std::vector<Point>{{0, kInfinity}, {1, -1}}).has_value());
  EXPECT_FALSE(onlyFall(std::vector<Point>{{0, 1}, {1, 1}}).has_value());
  EXPECT_FALSE(onlyFall(std::vector<Point>{{0, -1}, {1, -1}}).has_value());
}

TEST(SampledRoot, DoubtsSamplesBetweenWhichCrossingsCouldHide) {
  EXPECT_FALSE(onlyFall(sampled([](double x) { return (2.01 - x) * (x - 0.01) * (x - 0.02); })).has_value());
  EXPECT_FALSE(onlyFall(sampled([](double x) { return (0.03 - x) * (x - 0.01) * (x - 0.02); })).has_value());
}

TEST(SampledRoot, CallsASmoothCurveOnce) {
  int calls = 0;
  const auto curve = [&calls](double x) { return ++calls, 0.3 - sigmoid(1.5 * x).above; };
  const std::vector<Point> samples = sampled(curve);
  calls = 0;
  EXPECT_NEAR(findSampledRoot(curve, samples, onlyFall(samples).value_or(1)), std::log(3.0 / 7) / 1.5, 1e-12);
  EXPECT_EQ(calls, 1);
}

// Slopes run from gentle to cliffs that the samples cannot resolve, and roots lie at the samples' ends too.
TEST(SampledRoot, AgreesWithTheBracketedSolverHoweverRoughTheCurve) {
  Sampler sampler(5);
  int compared = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    const double centre = sampler.between(-8, 8);
    const double pull = std::exp(sampler.between(-9, 1));
    std::vector<Point> steps(1 + sampler.below(4));
    for (Point& step : steps) step = {centre + sampler.between(-1, 1), std::exp(sampler.between(-1, 6))};
    const auto curve = [&](double x) {
      double sum = pull * (centre - x);
      for (const auto [location, slope] : steps) sum -= std::tanh(slope * (x - location));
      return sum;
    };
    const std::vector<Point> samples = sampled(curve);
    const std::size_t fall = std::ranges::count_if(samples, [](const Point& point) { return point.y > 0; });
    if (fall == 0 || fall == samples.size()) continue;
    ++compared;
    ASSERT_NEAR(findSampledRoot(curve, samples, fall), findRoot(curve, samples[fall - 1], samples[fall]), 1e-9)
        << trial;
  }
  EXPECT_GT(compared, 3500);
}

}  // namespace
}  // namespace ogive
