#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "brute_force.hpp"
#include "describe/item_features.hpp"
#include "describe/score_table.hpp"
#include "samples.hpp"

namespace ogive {
namespace {

/// P(raw score | θ) on a bank of two items.
double chanceOfScore(const Bank& pair, int score, double theta) {
  double sum = 0;
  for (int first = 0; first < pair[0].categories(); ++first) {
    const int second = score - first;
    if (second < 0 || second >= pair[1].categories()) continue;
    sum += std::exp(pair[0].logProbability(theta, first) + pair[1].logProbability(theta, second));
  }
  return sum;
}

TEST(ScoreTable, MatchesABruteForceIntegralUnderEveryPrior) {
  const Bank pair{makeItem("GRM", {1.8, -1, 0.2, 1.5}), makeItem("3PL", {1.2, 0.5, 0.2, 1})};
  Tables tables(pair);
  const auto information = [&](double theta) { return pair[0].information(theta) + pair[1].information(theta); };
  for (const Prior& prior : {Prior::normal(0.3, 1.5), Prior::uniform(-2, 3), Prior::jeffreys()}) {
    const std::vector<Estimate> table = scoreTable(tables, allItems(pair), {prior, {}});
    ASSERT_EQ(table.size(), 5U);
    for (int score = 0; score < 5; ++score) {
      const auto likelihood = [&](double theta) { return std::log(chanceOfScore(pair, score, theta)); };
      const TrueMoments truth = bruteForce(prior, likelihood, information);
      EXPECT_NEAR(table[score].theta, truth.mean, 1e-6) << score;
      EXPECT_NEAR(table[score].se, truth.sd, 1e-6) << score;
    }
  }
}

TEST(ScoreTable, EqualsThePatternEstimateWhereTheScoreIsSufficient) {
  Sampler sampler(51);
  const Bank bank = sampler.bank({"PCM"}, 40);
  Tables tables(bank);
  for (const Integration& integration : {Integration{}, Integration{{}, Quadrature{-4, 4, 33}}}) {
    const std::vector<Estimate> table = scoreTable(tables, allItems(bank), integration);
    for (const double theta : evenlySpaced({-9, 9}, 12)) {
      const std::vector<Answer> answers = sampler.answers(bank, 40, theta);
      int score = 0;
      for (const Answer& answer : answers) score += answer.category;
      Posterior posterior(tables, integration);
      posterior.assign(answers);
      EXPECT_NEAR(table.at(score).theta, posterior.mean(), 1e-6) << score;
      EXPECT_NEAR(table.at(score).se, posterior.sd(), 1e-6) << score;
    }
  }
}

TEST(ScoreTable, LeavesAScoreUndefinedIfItsProbabilityUnderflows) {
  const Bank bank{makeItem("2PL", {100, 20, 0, 1})};
  Tables tables(bank);
  const std::vector<Estimate> table = scoreTable(tables, allItems(bank), {Prior::uniform(-1, 1), {}});
  EXPECT_NEAR(table.at(0).theta, 0, 1e-6);
  EXPECT_TRUE(std::isnan(table.at(1).theta) && std::isnan(table.at(1).se));
}

TEST(ModalCategories, SkipACategoryBetweenReversedSteps) {
  const std::vector<ModalRange> modes = modalCategories(makeItem("PCM", {-2, 1, 0}));
  ASSERT_EQ(modes.size(), 3U);
  EXPECT_EQ(modes[1].category, 1);
  EXPECT_NEAR(modes[1].range.lower, -2, 1e-9);
  EXPECT_NEAR(modes[1].range.upper, 0.5, 1e-9);
  EXPECT_EQ(modes[2].category, 3);
}

TEST(ModalCategories, CoverTheScaleWithTheLikeliestCategory) {
  for (const Item& item : Sampler(52).bank(kMixedModels, 140)) {
    const std::vector<ModalRange> modes = modalCategories(item);
    for (const double theta : evenlySpaced({-10, 10}, 200)) {
      const auto covers = [&](const ModalRange& mode) { return mode.range.lower <= theta && theta < mode.range.upper; };
      ASSERT_EQ(std::ranges::count_if(modes, covers), 1);
      ASSERT_EQ(std::ranges::find_if(modes, covers)->category, item.mode(theta)) << theta;
    }
  }
}

TEST(ModalCategories, AreAbsentForAnUnscoredItem) { EXPECT_TRUE(modalCategories(makeItem("unscored", {3})).empty()); }

TEST(InformationPeak, MatchesBirnbaumsFormula) {
  for (const double a : {0.05, 1.3, -2.0, 400.0}) {
    for (const double c : {0.0, 0.2, 0.6}) {
      const double expected = 0.7 + std::log((1 + std::sqrt(1 + 8 * c)) / 2) / a;
      EXPECT_NEAR(informationPeak(makeItem("3PL", {a, 0.7, c, 1})).x, expected, 1e-8) << a << ' ' << c;
    }
  }
}

TEST(InformationPeak, IsTheHighestOfSeveral) {
  Bank bank = Sampler(53).bank(kMixedModels, 70);
  bank.push_back(makeItem("PCM", {-6, 0, 6.2, 5.8}));
  bank.push_back(makeItem("GRM", {4, -5, 0, 0.4, 5}));
  for (const Item& item : bank) {
    const Point peak = informationPeak(item);
    double highest = 0;
    for (const double theta : evenlySpaced({-10, 10}, 2000)) highest = std::max(highest, item.information(theta));
    EXPECT_EQ(peak.y, item.information(peak.x));
    EXPECT_GE(peak.y, highest * (1 - 1e-12));
  }
}

}  // namespace
}  // namespace ogive
