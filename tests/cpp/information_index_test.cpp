#include "select/information_index.hpp"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "samples.hpp"

namespace ogive {
namespace {

/// An index beside the full scan that it must equal.
class Comparison {
 public:
  explicit Comparison(Bank bank)
      : bank_(std::move(bank)), status_(bank_.size(), Status::Available), index_(bank_, allItems(bank_)) {}

  void bar(int item) { status_[item] = Status::Gone; }
  void admitWithChance(double chance) { admission_.assign(bank_.size(), chance); }

  std::vector<Ranked> scan(double theta, int ranks) const {
    std::vector<Ranked> ranking;
    for (int item = 0; item < itemCount(bank_); ++item) {
      if (eligibility()(item)) ranking.push_back({item, bank_[item].information(theta)});
    }
    const auto end = ranking.begin() + std::min<std::ptrdiff_t>(ranks, std::ssize(ranking));
    std::partial_sort(ranking.begin(), end, ranking.end(), [](const Ranked& a, const Ranked& b) {
      return a.value > b.value || (a.value == b.value && a.item < b.item);
    });
    ranking.erase(end, ranking.end());
    return ranking;
  }

  testing::AssertionResult agrees(double theta, int ranks) {
    const std::vector<Ranked> ranking = scan(theta, ranks);
    const int count = static_cast<int>(ranking.size());
    for (int rank = 0; rank < ranks; ++rank) {
      const Pick pick = index_.pick(theta, rank, eligibility());
      if (rank < count ? pick.found > rank && pick.item == ranking[rank].item : pick.found == count) continue;
      return testing::AssertionFailure() << "At " << theta << ", rank " << rank << " of " << count << " gave item "
                                         << pick.item << " of " << pick.found << " found";
    }
    return testing::AssertionSuccess();
  }

 private:
  Eligibility eligibility() const { return {status_, admission_, Random(1)}; }

  Bank bank_;
  std::vector<Status> status_;
  std::vector<double> admission_;
  InformationIndex index_;
};

TEST(InformationIndex, EqualsTheScanAtEveryRankAndPastTheLast) {
  Sampler sampler(1);
  for (const std::string_view model : kMixedModels) {
    Comparison comparison(sampler.bank({model}, 70));
    for (int i = 0; i < 6; ++i) ASSERT_TRUE(comparison.agrees(sampler.between(-4, 4), 72)) << model;
  }
}

TEST(InformationIndex, BreaksTiesByBankOrder) {
  Sampler sampler(2);
  const Bank distinct = sampler.bank(kMixedModels, 7);
  Bank bank;
  for (int i = 0; i < 300; ++i) bank.push_back(distinct[sampler.below(7)]);
  Comparison comparison(bank);
  for (const double theta : evenlySpaced({-4, 4}, 64)) ASSERT_TRUE(comparison.agrees(theta, 6));
  EXPECT_TRUE(comparison.agrees(0.3, 301));
}

TEST(InformationIndex, FindsPeaksFarNarrowerThanItsCells) {
  Sampler sampler(3);
  Bank bank = sampler.bank(kMixedModels, 300);
  const std::vector<double> peaks = evenlySpaced({-2.93, 3.11}, 9);
  for (const double peak : peaks) {
    bank.push_back(makeItem("PCM", {peak + 9, peak + 4, peak - 4, peak - 9}));
    bank.push_back(makeItem("3PL", {-80, peak, 0.2, 1}));
    bank.push_back(makeItem("GRM", {40, peak + 0.1, peak + 0.3}));
  }
  Comparison comparison(bank);
  for (const double peak : peaks) {
    for (int i = 0; i < 30; ++i) ASSERT_TRUE(comparison.agrees(peak + sampler.between(-0.2, 0.4), 4));
  }
}

TEST(InformationIndex, EqualsTheScanFarOutsideTheBank) {
  Comparison comparison(Sampler(4).bank(kMixedModels, 150));
  for (const double distance : {8.0, 33.3, 64.0, 128.0, 400.0, 745.0, 1e3, 1e6, kFarAbility}) {
    EXPECT_TRUE(comparison.agrees(distance, 40));
    EXPECT_TRUE(comparison.agrees(-distance, 40));
  }
}

TEST(InformationIndex, EqualsTheScanOnTheEdgesOfCells) {
  Comparison comparison(Sampler(5).bank({"PCM"}, 200));
  for (const double edge : evenlySpaced({-1, 1}, 16)) {
    for (const double theta : {std::nextafter(edge, -2), edge, std::nextafter(edge, 2)}) {
      for (int repeat = 0; repeat < 5; ++repeat) ASSERT_TRUE(comparison.agrees(theta, 8));
    }
  }
}

// Items this alike make every search long, so cells are cut as finely as they can be.
TEST(InformationIndex, StaysExactAsCellsAreCut) {
  Sampler sampler(6);
  Bank bank;
  for (int i = 0; i < 200; ++i) bank.push_back(makeItem("2PL", {1.5, sampler.between(-0.05, 0.05), 0, 1}));
  Comparison comparison(bank);
  for (int i = 0; i < 1500; ++i) ASSERT_TRUE(comparison.agrees(sampler.between(-0.02, 0.02), 3));
}

// Barring the best item each time uses up the cells' lists, so they have to be deepened.
TEST(InformationIndex, StaysExactUntilEveryItemIsBarred) {
  Sampler sampler(7);
  Comparison comparison(sampler.bank(kMixedModels, 600));
  for (int i = 0; i < 600; ++i) {
    const double theta = sampler.between(0.2, 0.6);
    ASSERT_TRUE(comparison.agrees(theta, 3));
    comparison.bar(comparison.scan(theta, 1).front().item);
  }
  EXPECT_TRUE(comparison.agrees(0.4, 2));
}

TEST(InformationIndex, PassesOverItemsClosedByExposureControl) {
  Sampler sampler(8);
  Comparison comparison(sampler.bank(kMixedModels, 400));
  for (const double chance : {0.9, 0.3, 0.02}) {
    comparison.admitWithChance(chance);
    for (int i = 0; i < 50; ++i) ASSERT_TRUE(comparison.agrees(sampler.between(-3, 3), 12));
  }
}

}  // namespace
}  // namespace ogive
