#include "estimate/extreme.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ogive {
namespace {

/// The end of the ability scale towards which a pattern's likelihood rises for ever. Within this class, positions
/// are measured outwards: x = direction·θ.
class Tail {
 public:
  Tail(Pattern& pattern, const Estimator& estimator, double direction)
      : pattern_(pattern), bank_(pattern.bank()), estimator_(estimator), direction_(direction) {}

  /// The point at which the pattern would be estimated if it had lost 0.3 of its cheapest step (Wright, 1998).
  double adjustedScore() const {
    return crossing([this](double x) { return adjustedSlope(direction_ * x); });
  }

  /// With guessing or slipping, a step far out costs nothing, so no share of one gives a finite estimate. This is the
  /// point past which estimates are uninformative.
  double endOfInformation() const {
    const double largestSe = kUninformativeSds * estimator_.integration.prior.sd;
    return crossing([&](double x) {
      return testInformation(bank_, pattern_.answers(), direction_ * x) * largestSe * largestSe - 1;
    });
  }

  /// The outermost finite estimate of the patterns that differ in one answer from an all-lowest or all-highest one.
  double furthestNeighbour() const {
    constexpr std::size_t kMostAnswers = 200;  // the work grows with their square
    std::vector<Answer> answers(pattern_.answers().begin(), pattern_.answers().end());
    const auto isExtreme = [&](Answer answer) {
      return bank_[answer.item].mode(direction_ * kFarAbility) == answer.category;
    };
    double furthest = -kInfinity;
    if (answers.size() > kMostAnswers || !std::ranges::all_of(answers, isExtreme)) return furthest;
    Pattern neighbour(pattern_.tables());
    for (Answer& answer : answers) {
      const int given = answer.category;
      answer.category = given == 0 ? 1 : given - 1;
      neighbour.assign(answers);
      const double theta = estimator_.method->estimate(neighbour, estimator_, {}).theta;
      if (std::isfinite(theta)) furthest = std::max(furthest, direction_ * theta);
      answer.category = given;
    }
    return furthest;
  }

 private:
  // Changing one answer from category k to j lowers the outward slope Σω·ℓ′ by the step ω·(ℓ′_k - ℓ′_j). Where such a
  // pattern has its estimate, the slope equals that step. So slope - 0.3·(smallest step) is still positive there.
  double adjustedSlope(double theta) const {
    constexpr double kShareOfStep = 0.3;
    PerCategory<CategoryTerms> terms;
    double slope = 0;
    double smallestStep = kInfinity;
    for (const auto [index, category] : pattern_.answers()) {
      const Item& item = bank_[index];
      const double weight = estimator_.method->weight(item, theta, estimator_);
      item.terms(theta, terms.data());
      slope += weight * direction_ * terms[category].d1;
      for (int other = 0; other < item.categories(); ++other) {
        const double step = direction_ * (terms[category].d1 - terms[other].d1);
        if (step > 0) smallestStep = std::min(smallestStep, weight * step);
      }
    }
    return slope - kShareOfStep * smallestStep;
  }

  /// Where `curve` falls to 0, looking outwards from the last threshold of any answered item.
  double crossing(const Curve& curve) const {
    double start = -kInfinity;
    double steepness = 0;
    for (const Answer& answer : pattern_.answers()) {
      for (const double knot : bank_[answer.item].knots()) start = std::max(start, direction_ * knot);
      steepness = std::max(steepness, bank_[answer.item].shape().steepness);
    }
    Point inner{start, curve(start)};
    for (double distance = 1 / steepness; inner.y > 0 && distance < kFarAbility; distance *= 2) {
      const Point outer{start + distance, curve(start + distance)};
      if (outer.y < 0) return findRoot(curve, inner, outer);
      inner = outer;
    }
    return inner.x;
  }

  Pattern& pattern_;
  const Bank& bank_;
  const Estimator& estimator_;
  double direction_;
};

}  // namespace

Estimate extremeStandIn(Pattern& pattern, const Estimator& estimator) {
  const double atBottom = logLikelihood(pattern.bank(), pattern.answers(), -kFarAbility);
  const double atTop = logLikelihood(pattern.bank(), pattern.answers(), kFarAbility);
  const double infinite = estimator.method->estimate(pattern, estimator, {}).theta;
  const bool isUpwards = std::isinf(infinite) ? infinite > 0 : atTop > atBottom;
  const double direction = isUpwards ? 1 : -1;
  const Tail tail(pattern, estimator, direction);

  const double sd = estimator.integration.prior.sd;
  const bool becomesCertain = (isUpwards ? atTop : atBottom) > -1e-9;
  const double x =
      becomesCertain ? tail.adjustedScore() : std::max(tail.endOfInformation(), tail.furthestNeighbour() + sd / 10);
  const double theta = std::clamp(direction * x, estimator.range.lower, estimator.range.upper);
  const double information = testInformation(pattern.bank(), pattern.answers(), theta);
  return {theta, 1 / std::sqrt(std::max(information, 1e-200)), kNoFiniteMaximum};
}

}  // namespace ogive
