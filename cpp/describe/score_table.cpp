#include "describe/score_table.hpp"

#include <algorithm>
#include <cmath>

#include "describe/ability_rule.hpp"
#include "describe/test_curves.hpp"

namespace ogive {
namespace {

constexpr double kUnderflow = 1e-290;

/// P(raw score | θ), by the Lord-Wingersky recursion: a convolution with each item in turn.
class ScoreDistribution {
 public:
  explicit ScoreDistribution(int scores) : current_(scores + kMaxCategories), next_(current_) {}

  void compute(const Bank& bank, std::span<const int> items, double theta) {
    first_ = 0;
    end_ = 1;
    current_[0] = 1;
    PerCategory<double> p;
    for (const int item : items) {
      const int categories = bank[item].categories();
      bank[item].probabilities(theta, p.data());
      std::fill(&next_[first_], &next_[end_ + categories - 1], 0);
      for (int k = 0; k < categories; ++k) addMultiple(&next_[first_ + k], &current_[first_], p[k], end_ - first_);
      end_ += categories - 1;
      current_.swap(next_);
      while (current_[first_] < kUnderflow) ++first_;
      while (current_[end_ - 1] < kUnderflow) --end_;
    }
  }

  /// Scores outside [first, end) have underflowed.
  int first() const { return first_; }
  int end() const { return end_; }
  double operator[](int score) const { return current_[score]; }

 private:
  static void addMultiple(double* __restrict sum, const double* __restrict terms, double factor, int count) {
    for (int i = 0; i < count; ++i) sum[i] += factor * terms[i];
  }

  std::vector<double> current_;
  std::vector<double> next_;
  int first_ = 0;
  int end_ = 0;
};

/// A running mean and variance (West's update) under weights given as logs.
struct Moments {
  double logScale = -kInfinity;
  double mass = 0;
  double mean = 0;
  double squares = 0;
  double chanceAtPeak = 0;

  void add(double theta, double logWeight, double chance) {
    logWeight += std::log(chance);
    if (logWeight > logScale) {
      const double shrink = std::exp(logScale - logWeight);
      mass *= shrink;
      squares *= shrink;
      logScale = logWeight;
      chanceAtPeak = chance;
    }
    const double weight = std::exp(logWeight - logScale);
    const double deviation = theta - mean;
    const double share = weight / (mass + weight);
    mean += deviation * share;
    squares += mass * share * deviation * deviation;
    mass += weight;
  }
};

/// A rule that serves every score's posterior. The lowest and the highest pattern mark how far those can lie.
std::vector<RuleNode> convergedRule(Tables& tables, std::span<const int> items, const Prior& prior) {
  const Bank& bank = tables.bank();
  Range range{kInfinity, -kInfinity};
  double steepestEdge = 0;
  for (const double direction : {-1.0, 1.0}) {
    std::vector<Answer> answers;
    for (const int item : items) {
      // A category whose curve rises towards that end.
      PerCategory<CategoryTerms> terms;
      bank[item].terms(bank[item].shape().location, terms.data());
      const auto rise = [direction](const CategoryTerms& category) { return direction * category.d1; };
      const auto* extreme = std::ranges::max_element(terms.data(), terms.data() + bank[item].categories(), {}, rise);
      answers.push_back({item, static_cast<int>(extreme - terms.data())});
      steepestEdge += bank[item].shape().steepness;
    }
    Posterior posterior(tables, {prior, std::nullopt});
    posterior.assign(answers);
    const double reach = prior.isJeffreys() ? 30 * posterior.sd() : 8 * prior.sd;
    range = {std::min(range.lower, posterior.mean() - reach), std::max(range.upper, posterior.mean() + reach)};
  }
  if (prior.isUniform()) range = prior.support;
  return abilityRule(range, tables.mesh(), [&](double theta) {
    InformationTerms information;
    PerCategory<CategoryTerms> terms;
    for (const int item : items) {
      bank[item].terms(theta, terms.data());
      information.add(std::span(terms).first(bank[item].categories()));
    }
    // Jeffreys' density bends sharply where one item's information, falling fast, gives way to another's.
    // Where I has underflowed the density is level, and I′/I can be infinite.
    const double slope = prior.isJeffreys() && information.value > 1e-300 ? 2 * prior.slope(theta, information) : 0;
    const double priorPrecision = prior.isJeffreys() ? slope * slope : -prior.curvature(information);
    // Against the edge of a uniform prior, a posterior can fall off as fast as the likelihood does.
    const double toEdge = std::min(theta - prior.support.lower, prior.support.upper - theta);
    return std::min(1 / std::sqrt(information.value + priorPrecision), toEdge + 2 / steepestEdge);
  });
}

}  // namespace

std::vector<Estimate> scoreTable(Tables& tables, std::span<const int> items, const Integration& integration) {
  const Bank& bank = tables.bank();
  const auto& [prior, quadrature] = integration;
  int scores = 1;
  for (const int item : items) scores += bank[item].categories() - 1;
  ScoreDistribution distribution(scores);
  std::vector<Moments> moments(scores);
  for (const RuleNode& node : quadrature ? quadrature->rule() : convergedRule(tables, items, prior)) {
    const double theta = node.x;
    const double logWeight =
        std::log(node.weight) + prior.logDensity(theta, [&] { return informationOf(bank, items, theta); });
    if (logWeight == -kInfinity) continue;
    distribution.compute(bank, items, theta);
    for (int score = distribution.first(); score < distribution.end(); ++score) {
      if (distribution[score] > 0) moments[score].add(theta, logWeight, distribution[score]);
    }
  }
  std::vector<Estimate> table;
  table.reserve(scores);
  for (const Moments& score : moments) {
    const bool sound = score.chanceAtPeak > 1e40 * kUnderflow;
    table.push_back(sound ? Estimate{score.mean, std::sqrt(score.squares / score.mass)}
                          : Estimate{kUndefined, kUndefined});
  }
  return table;
}

}  // namespace ogive
