#include <cmath>

#include <gtest/gtest.h>

#include "samples.hpp"
#include "stop/rules.hpp"

namespace ogive {
namespace {

Standing after(int answered, double se = 0.5, double previousSe = 1) {
  Standing standing;
  standing.answered = answered;
  standing.se = se;
  standing.previousSe = previousSe;
  return standing;
}

TEST(StopRules, PrecisionCountsFromTheMinimumLengthAndAfterTheOpening) {
  StopRules rules;
  rules.se = 0.3;
  EXPECT_EQ(rules.reason(after(0, 0.3)), std::nullopt);
  rules.minItems = 4;
  EXPECT_EQ(rules.reason(after(3, 0.3)), std::nullopt);
  EXPECT_EQ(rules.reason(after(4, 0.3)), StopReason::Se);
  EXPECT_EQ(rules.reason(after(4, 0.301)), std::nullopt);
  Standing opening = after(4, 0.3);
  opening.opening = true;
  EXPECT_EQ(rules.reason(opening), std::nullopt);
}

TEST(StopRules, ChangeInPrecisionNeedsTwoAnswersAndHasNoDirection) {
  StopRules rules;
  rules.seChange = 0.125;
  EXPECT_EQ(rules.reason(after(1, 0.5, 0.5)), std::nullopt);
  EXPECT_EQ(rules.reason(after(2, 0.5, 0.6)), StopReason::SeChange);
  EXPECT_EQ(rules.reason(after(2, 0.5, 0.625)), std::nullopt);
  EXPECT_EQ(rules.reason(after(2, 0.7, 0.5)), std::nullopt);
}

TEST(StopRules, GiveTheEarliestReasonThatHolds) {
  StopRules rules;
  Standing standing = after(5, 0.5, 0.5);
  standing.seconds = 60;
  standing.bestInformation = 0.1;
  standing.classification.certainty = 1;
  EXPECT_EQ(rules.reason(standing), std::nullopt);
  rules.maxSeconds = 60;
  EXPECT_EQ(rules.reason(standing), StopReason::MaxSeconds);
  rules.maxItems = 5;
  EXPECT_EQ(rules.reason(standing), StopReason::MaxItems);
  rules.minInformation = 0.1;
  EXPECT_EQ(rules.reason(standing), StopReason::MinInformation);
  rules.seChange = 0.01;
  EXPECT_EQ(rules.reason(standing), StopReason::SeChange);
  rules.se = 0.5;
  EXPECT_EQ(rules.reason(standing), StopReason::Se);
  rules.classification.emplace();
  EXPECT_EQ(rules.reason(standing), StopReason::Classification);
}

TEST(StopRules, ProgressIsTheShareOfTheNearestRule) {
  StopRules rules;
  rules.maxItems = 20;
  EXPECT_EQ(rules.progress(after(0), 100), 0);
  EXPECT_DOUBLE_EQ(rules.progress(after(5), 100), 0.25);
  EXPECT_DOUBLE_EQ(rules.progress(after(5), 10), 0.5);
  rules.se = 0.25;
  EXPECT_DOUBLE_EQ(rules.progress(after(2, 0.5), 100), (4.0 - 1) / (16 - 1));
  EXPECT_DOUBLE_EQ(rules.progress(after(3, 0.1), 100), 0.75);
  rules.minItems = 10;
  EXPECT_DOUBLE_EQ(rules.progress(after(3, 0.1), 100), 0.3);
}

TEST(Classifier, ACutBelongsToTheClassAboveIt) {
  const ClassificationRule rule{.cuts = {-1, 1}};
  EXPECT_EQ(rule.classOf(-1.01), 0);
  EXPECT_EQ(rule.classOf(-1), 1);
  EXPECT_EQ(rule.classOf(1), 2);
}

TEST(Classifier, AnIntervalMustClearEveryCut) {
  const ClassificationRule rule{.cuts = {-1, 1}, .method = ClassificationRule::Method::Interval};
  Classifier classifier(rule);
  classifier.restart();
  const Classification middle = classifier.classify({0.2, 0.4});
  EXPECT_EQ(middle.group, 1);
  EXPECT_NEAR(middle.certainty, 2 / 1.959963984540054, 1e-9);
  EXPECT_TRUE(middle.decided());
  EXPECT_FALSE(classifier.classify({0.22, 0.4}).decided());
  EXPECT_EQ(classifier.classify({1.1, 0.4}).group, 2);
  EXPECT_EQ(classifier.classify({-3, 0.4}).group, 0);
}

// On a Rasch item at the cut, each answer moves the log likelihood ratio by exactly delta.
TEST(Classifier, TheSequentialTestStopsAtWaldsBounds) {
  const ClassificationRule rule{
      .cuts = {0.5}, .method = ClassificationRule::Method::Sprt, .alpha = 0.01, .beta = 0.1, .delta = 0.25};
  const Item item = makeItem("PCM", {0.5});
  Classifier classifier(rule);
  for (const int category : {0, 1}) {
    const double bound = category == 1 ? std::log(0.9 / 0.01) : std::log(0.99 / 0.1);
    const Estimate opposite{category == 1 ? -2.0 : 2.0, 0.1};
    classifier.restart();
    for (int count = 1; count <= 20; ++count) {
      classifier.record(item, category);
      const Classification result = classifier.classify(opposite);
      EXPECT_NEAR(result.certainty, 0.25 * count / bound, 1e-12);
      EXPECT_EQ(result.group, 0.25 * count >= bound ? category : 1 - category);
    }
  }
}

}  // namespace
}  // namespace ogive
