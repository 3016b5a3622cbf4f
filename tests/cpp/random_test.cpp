#include "support/random.hpp"

#include <array>
#include <functional>

#include <gtest/gtest.h>

#include "support/distributions.hpp"

namespace ogive {
namespace {

constexpr int kBins = 100;

/// Pearson's statistic, on 99 degrees of freedom, lies between its 0.01% and 99.99% points.
void expectEvenlySpread(const std::function<int(int)>& binOf) {
  constexpr int kPerBin = 500;
  std::array<double, kBins> counts{};
  for (int i = 0; i < kBins * kPerBin; ++i) ++counts.at(binOf(i));
  double statistic = 0;
  for (const double count : counts) statistic += (count - kPerBin) * (count - kPerBin) / kPerBin;
  EXPECT_GT(statistic, 55);
  EXPECT_LT(statistic, 160);
}

TEST(Random, SeedZeroGivesTheSplitMix64Sequence) {
  EXPECT_EQ(Random(0).seed(0), 0xe220a8397b1dcdafU >> 11U);
  EXPECT_EQ(Random(0).seed(1), 0x6e789e6aa1b965f4U >> 11U);
  EXPECT_EQ(Random(0).seed(2), 0x06c45d188009454fU >> 11U);
}

// Saved tests depend on these values.
TEST(Random, EachPurposeKeepsItsNumbers) {
  const Random random(42);
  EXPECT_EQ(random.uniform(3), 0.04802579547595631);
  EXPECT_EQ(random.branch(Draw::Examinee).seed(7), 3771737810221192U);
  EXPECT_EQ(random.branch(Draw::Ability).seed(7), 5270915153111975U);
  EXPECT_EQ(random.branch(Draw::Response).seed(7), 1910195686189733U);
  EXPECT_EQ(random.branch(Draw::Admission).seed(7), 323859030984082U);
  EXPECT_EQ(random.branch(Draw::Group).seed(7), 5894359073278702U);
  EXPECT_EQ(random.branch(Draw::Rank).seed(7), 2849120649500180U);
  EXPECT_EQ(random.branch(Draw::Criterion).seed(7), 1883996578767268U);
  EXPECT_EQ(random.branch(Draw::FieldItem).seed(7), 2962140930141481U);
  EXPECT_EQ(random.branch(Draw::FieldSlot).seed(7), 347410142769568U);
  EXPECT_EQ(random.branch(Draw::TuningRound).seed(7), 8392845965953972U);
}

TEST(Random, IsUniformOverIndicesSeedsAndBranches) {
  expectEvenlySpread([](int i) { return Random(1).below(kBins, i); });
  expectEvenlySpread([](int i) { return Random(i).below(kBins, 0); });
  expectEvenlySpread([](int i) { return Random(1).branch(i).below(kBins, 0); });
}

TEST(Random, NeighbouringIndicesAndSeedsAreIndependent) {
  expectEvenlySpread([](int i) { return 10 * Random(2).below(10, 2 * i) + Random(2).below(10, 2 * i + 1); });
  expectEvenlySpread([](int i) { return 10 * Random(3).below(10, i) + Random(4).below(10, i); });
}

TEST(Random, NormalDrawsFollowTheNormalDistribution) {
  expectEvenlySpread([](int i) { return static_cast<int>(kBins * normalCdf(Random(5).branch(i).normal())); });
}

}  // namespace
}  // namespace ogive
