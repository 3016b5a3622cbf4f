#include "calibrate/unequal_forms.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "calibrate/forms.hpp"
#include "support/distributions.hpp"
#include "support/vectors.hpp"

namespace ogive::calibration {
namespace {

/// The chance of finding equivalent groups unequal, over all pairs of forms.
constexpr double kFalseAlarms = 1e-4;
/// A smaller difference moves no item by more than about 0.03 SD.
constexpr double kLeastDifference = 0.1;
/// In distances from the mean. It takes SDs in a ratio of about 1.15.
constexpr double kLeastSpreadDifference = 0.18;
/// Cutting a normal score in two leaves parts at least 2.65 of their own SDs apart. Groups would have to differ by
/// about 2.5 SDs of ability to come this close to that.
constexpr double kRoutedDifference = 2.1;
/// A routing test that is only part of the common items is looked for up to this length, and only while the takers
/// differ on it by this much.
constexpr int kMostRoutingItems = 12;
constexpr double kRoutingItemDifference = 0.5;
/// Of a form's total score, the variance over what unrelated answers would give. An adaptive test gives the same items
/// to people with the same total, so it has about 1 or less.
constexpr double kLeastCoherence = 1.25;
/// Forms that differ in a smaller share of their items are one form with omitted answers.
constexpr double kLeastUnshared = 0.15;

/// Cohen's d.
double standardizedDifference(const WeightedSums& a, const WeightedSums& b) {
  const double variance = (a.mass * a.variance() + b.mass * b.variance()) / (a.mass + b.mass);
  return (a.mean() - b.mean()) / std::sqrt(variance + 1e-12);
}

/// One taker's.
struct Score {
  double value;
  double weight;
};

WeightedSums sumsOf(std::span<const Score> scores) {
  WeightedSums sums;
  for (const auto& [value, weight] : scores) sums.add(value, weight);
  return sums;
}

/// Of the distances from 0, which Levene's test of spread compares. A centre that both forms share keeps the test's
/// level when scores are skewed.
WeightedSums deviationsOf(std::span<const Score> scores) {
  WeightedSums sums;
  for (const auto& [value, weight] : scores) sums.add(std::abs(value), weight);
  return sums;
}

/// A form, with its takers' answers turned to run the way of the scale.
class ScoredForm {
 public:
  ScoredForm(const Responses& responses, const Form& form, std::span<const double> directions)
      : responses_(responses), form_(form), directions_(directions), scores_(responses.items()) {
    for (const int person : form.takers) {
      for (const int cell : responses.of(person))
        scores_[responses.answerOf(cell).item].add(scoreOf(cell), responses.weight(person));
    }
    isCoherent_ = coherence() > kLeastCoherence;
  }

  bool has(int item) const { return form_.has[item]; }
  int length() const { return form_.length; }
  bool isCoherent() const { return isCoherent_; }
  const WeightedSums& scores(int item) const { return scores_[item]; }

  /// Each taker's mean distance from `centres`, over the items that have one.
  std::vector<Score> meanScores(std::span<const std::optional<double>> centres) const {
    std::vector<Score> means;
    for (const int person : form_.takers) {
      WeightedSums own;
      for (const int cell : responses_.of(person)) {
        if (const auto& centre = centres[responses_.answerOf(cell).item]) own.add(scoreOf(cell) - *centre, 1);
      }
      if (own.mass > 0) means.push_back({own.mean(), responses_.weight(person)});
    }
    return means;
  }

  int firstItemNotIn(const ScoredForm& other) const {
    for (int item = 0; item < responses_.items(); ++item) {
      if (has(item) && !other.has(item)) return item;
    }
    return -1;
  }

 private:
  double scoreOf(int cell) const {
    const auto [item, category] = responses_.answerOf(cell);
    return directions_[item] * category;
  }

  double coherence() const {
    double squaredTotals = 0;
    double squares = 0;
    for (const int person : form_.takers) {
      WeightedSums own;
      for (const int cell : responses_.of(person))
        own.add(scoreOf(cell) - scores_[responses_.answerOf(cell).item].mean(), 1);
      squaredTotals += responses_.weight(person) * own.first * own.first;
      squares += responses_.weight(person) * own.second;
    }
    return squaredTotals / squares;
  }

  const Responses& responses_;
  const Form& form_;
  std::span<const double> directions_;
  std::vector<WeightedSums> scores_;
  bool isCoherent_ = false;
};

struct Difference {
  /// Cohen's d.
  double size = 0;
  /// Its size over its standard error.
  double significance = 0;
};

Difference differenceOf(const WeightedSums& a, const WeightedSums& b) {
  const double size = standardizedDifference(a, b);
  return {size, std::abs(size) / std::sqrt(1 / a.mass + 1 / b.mass)};
}

struct Comparison {
  int commonItems = 0;
  Difference level;
  Difference spread;
  /// Whether the common answers, or a few of them, all but decide who took which form.
  bool isRouted = false;
};

Comparison compare(const ScoredForm& a, const ScoredForm& b, int items) {
  std::vector<int> common;
  for (int item = 0; item < items; ++item) {
    if (a.has(item) && b.has(item)) common.push_back(item);
  }
  // The items of a routing test are those on which the takers differ most.
  const auto sorted = common.begin() + std::min<std::ptrdiff_t>(kMostRoutingItems, std::ssize(common));
  std::ranges::partial_sort(common, sorted, std::greater(),
                            [&](int item) { return std::abs(standardizedDifference(a.scores(item), b.scores(item))); });

  Comparison result;
  std::vector<std::optional<double>> centres(items);
  for (const int item : common) {
    centres[item] = (a.scores(item).mean() + b.scores(item).mean()) / 2;
    ++result.commonItems;
    const bool isSettled = result.commonItems > kMostRoutingItems ||
                           (result.commonItems > 1 && std::abs(result.level.size) < kRoutingItemDifference);
    if (isSettled && item != common.back()) continue;
    const std::vector<Score> first = a.meanScores(centres);
    const std::vector<Score> second = b.meanScores(centres);
    result.level = differenceOf(sumsOf(first), sumsOf(second));
    result.spread = differenceOf(deviationsOf(first), deviationsOf(second));
    if (std::abs(result.level.size) > kRoutedDifference) result.isRouted = true;
  }
  return result;
}

bool isNested(const ScoredForm& a, const ScoredForm& b, int commonItems) {
  return commonItems == std::min(a.length(), b.length());
}

/// Whether they are forms that someone handed out. Of many forms, one within another is a test that stopped early.
bool areFixedForms(const ScoredForm& a, const ScoredForm& b, int commonItems, std::size_t forms) {
  const int either = a.length() + b.length() - commonItems;
  return a.isCoherent() && b.isCoherent() && either - commonItems >= std::fmax(kLeastUnshared * either, 2) &&
         (!isNested(a, b, commonItems) || forms == 2);
}

/// None for a form within another: a test that stops when it is precise enough is longer for people at both ends.
Difference spreadThatMatters(const ScoredForm& a, const ScoredForm& b, const Comparison& pair) {
  const bool matters = std::abs(pair.spread.size) > kLeastSpreadDifference && !isNested(a, b, pair.commonItems);
  return matters ? pair.spread : Difference{};
}

}  // namespace

std::optional<UnequalForms> findUnequalForms(const Responses& responses, std::span<const double> directions) {
  const std::vector<Form> forms = findForms(responses);
  if (forms.empty()) return std::nullopt;
  std::vector<ScoredForm> scored;
  scored.reserve(forms.size());
  for (const Form& form : forms) scored.emplace_back(responses, form, directions);

  // Each pair of forms is tested twice.
  const auto tests = static_cast<double>(forms.size() * (forms.size() - 1));
  const double critical = criticalValue(kFalseAlarms / tests);
  double mostSignificant = critical;
  std::optional<UnequalForms> found;
  for (auto a = scored.begin(); a != scored.end(); ++a) {
    for (auto b = a + 1; b != scored.end(); ++b) {
      const Comparison pair = compare(*a, *b, responses.items());
      if (pair.isRouted) return std::nullopt;
      if (!areFixedForms(*a, *b, pair.commonItems, forms.size())) continue;
      const bool inLevel = pair.level.significance > critical && std::abs(pair.level.size) > kLeastDifference;
      const auto [size, significance] = inLevel ? pair.level : spreadThatMatters(*a, *b, pair);
      if (!(significance > mostSignificant)) continue;
      mostSignificant = significance;
      found = {a->firstItemNotIn(*b), b->firstItemNotIn(*a), pair.commonItems, std::abs(size), !inLevel};
      if (size < 0) std::swap(found->higherItem, found->lowerItem);
    }
  }
  return found;
}

}  // namespace ogive::calibration
