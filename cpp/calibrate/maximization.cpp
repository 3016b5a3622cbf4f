#include "calibrate/maximization.hpp"

#include <algorithm>
#include <cmath>

namespace ogive::calibration {
namespace {

void addPrior(const Problem& problem, int index, Vector& x, ItemDerivatives& derivatives) {
  const FittedItem& item = problem.item(index);
  const Matrix jacobian = problem.rowJacobian(index, x);
  int position = 0;
  for (const double value : item.row(spanOf(x))) {
    const Penalty penalty = problem.priors().at(item.role(position), value);
    const Vector direction = jacobian.row(position++).transpose();
    derivatives.gradient += penalty.slope * direction;
    derivatives.information.noalias() += penalty.stiffness * direction * direction.transpose();
  }
}

/// Far from the maximum, the quadratic that a step trusts is no guide.
void addCautiously(Eigen::Ref<Vector> x, const Vector& step) {
  if (step.size() > 0) x += step / std::max((step.array().abs() / (1.5 + x.array().abs() / 2)).maxCoeff(), 1.0);
}

void learnPriors(Problem& problem, std::span<const ItemDerivatives> derivatives, double reliability, const Vector& x) {
  // Abilities are not observed, so the answers hold only about this share of the complete-data information.
  const double observedShare = std::fmax(reliability, 0.2);
  for (int index = 0; index < problem.items(); ++index) {
    const int own = problem.item(index).slots().ownCount;
    if (std::ranges::none_of(problem.learnedPriors(), [&](const auto& prior) { return prior.covers(index); })) continue;
    const auto& [gradient, information] = derivatives[index];
    const Matrix covariance = solve(observedShare * information.topLeftCorner(own, own), Matrix::Identity(own, own));
    const Vector step = covariance * gradient.head(own);
    for (LearnedPrior& prior : problem.learnedPriors()) prior.addEvidence(index, x, step, covariance);
  }
  for (LearnedPrior& prior : problem.learnedPriors())
    prior.learn(prior.feature() == Feature::Slope ? problem.anchorSlopes(x) : std::vector<double>());
}

/// Adds the item's learned priors to `derivatives`, which gain a place for each one's centre. Returns the slots of all
/// the shared parameters that they then have.
std::vector<int> addLearnedPriors(const Problem& problem, int index, const Vector& x, ItemDerivatives& derivatives) {
  const Slots& own = problem.item(index).slots();
  std::vector slots(problem.slotsOf(index).begin() + own.ownCount, problem.slotsOf(index).end());
  for (const LearnedPrior& prior : problem.learnedPriors()) {
    if (!prior.covers(index)) continue;
    const auto last = static_cast<int>(derivatives.gradient.size());
    derivatives.gradient.conservativeResizeLike(Vector::Zero(last + 1));
    derivatives.information.conservativeResizeLike(Matrix::Zero(last + 1, last + 1));
    prior.addDerivatives(index, x, derivatives);
    slots.push_back(prior.centreSlot());
  }
  return slots;
}

// Items are tied to one another only by the shared parameters, so those are solved for first (a Schur complement).
void takeScoringStep(Problem& problem, const Expectation& expectation, Vector& x) {
  std::vector<ItemDerivatives> derivatives;
  derivatives.reserve(problem.items());
  for (int index = 0; index < problem.items(); ++index)
    derivatives.push_back(itemDerivatives(problem, expectation, index, x));
  learnPriors(problem, derivatives, expectation.reliability(), x);

  const int shared = problem.sharedSize();
  Matrix information = Matrix::Zero(shared, shared);
  Vector gradient = Vector::Zero(shared);
  for (const LearnedPrior& prior : problem.learnedPriors()) {
    gradient[prior.centreSlot()] = prior.centreGradient(x);
    information(prior.centreSlot(), prior.centreSlot()) = prior.centrePrecision();
  }
  std::vector<Matrix> solved;
  std::vector<std::vector<int>> sharedSlots;
  for (int index = 0; index < problem.items(); ++index) {
    ItemDerivatives& terms = derivatives[index];
    const std::vector<int>& slots = sharedSlots.emplace_back(addLearnedPriors(problem, index, x, terms));
    const auto others = std::ssize(slots);
    const auto own = terms.gradient.size() - others;
    Matrix right(own, others + 1);
    right << terms.information.topRightCorner(own, others), terms.gradient.head(own);
    const Matrix& solution = solved.emplace_back(solve(terms.information.topLeftCorner(own, own), right));
    const Matrix taken = right.leftCols(others).transpose() * solution;
    information(slots, slots) += terms.information.bottomRightCorner(others, others) - taken.leftCols(others);
    gradient(slots) += terms.gradient.tail(others) - taken.col(others);
  }
  for (const int slot : {kMean, kSd}) {
    if (!problem.map().isFixed(slot)) continue;
    information.row(slot).setZero();
    information.col(slot).setZero();
    gradient[slot] = 0;
  }
  const Vector before = x.head(shared);
  Vector step = solve(information, gradient);
  if (step[kSd] < -x[kSd] / 2) step *= -x[kSd] / 2 / step[kSd];
  addCautiously(x.head(shared), step);
  step = x.head(shared) - before;
  for (int index = 0; index < problem.items(); ++index) {
    const Slots& slots = problem.item(index).slots();
    const Matrix& solution = solved[index];
    const Vector sharedStep = step(sharedSlots[index]);
    Vector ownStep = solution.rightCols(1) - solution.leftCols(sharedStep.size()) * sharedStep;
    // A slope with a prior on its log keeps its sign: it loses at most half its size.
    if (problem.hasSlopePrior(index)) ownStep /= std::fmax(-2 * ownStep[0] / x[slots.first], 1);
    addCautiously(x.segment(slots.first, slots.ownCount), ownStep);
  }
}

/// One Newton step for a change of z, where people pull towards `wanted` with `weight` and the priors resist.
double balance(double wanted, double weight, const std::function<double(double)>& logPrior) {
  constexpr double kStep = 1e-3;
  const double up = logPrior(kStep);
  const double down = logPrior(-kStep);
  const double stiffness = std::max((2 * logPrior(0) - up - down) / (kStep * kStep), 0.0);
  return (weight * wanted + (up - down) / (2 * kStep)) / (weight + stiffness);
}

}  // namespace

ItemDerivatives itemDerivatives(const Problem& problem, const Expectation& expectation, int index, Vector& x,
                                bool isMoved) {
  const FittedItem& item = problem.item(index);
  const int categories = item.slots().categories;
  const int first = problem.responses().firstCell(index);
  const std::optional<Item> moved = isMoved ? std::optional(item.item(spanOf(x))) : std::nullopt;
  const auto most = categories * std::ssize(expectation.nodes());
  Matrix scores = Matrix::Zero(item.scoreCount(), most);
  Vector observed(most);
  Vector expected(most);
  int used = 0;
  PerCategory<double> movedP;
  for (int q = 0; q < std::ssize(expectation.nodes()); ++q) {
    double people = 0;
    for (int k = 0; k < categories; ++k) people += observed[used + k] = expectation.counts(first + k)[q];
    if (people == 0) continue;
    const double z = expectation.nodes()[q];
    if (moved) moved->probabilities(problem.metric().theta(spanOf(x), z), movedP.data());
    const double* p = moved ? movedP.data() : expectation.probabilities(index, q);
    item.score(spanOf(x), z, p, &scores(0, used));
    for (int k = 0; k < categories; ++k) expected[used++] = people * p[k];
  }
  const auto columns = scores.leftCols(used);
  ItemDerivatives derivatives{columns * observed.head(used), Matrix::Zero(item.scoreCount(), item.scoreCount())};
  if (!isMoved) derivatives.information = columns * expected.head(used).asDiagonal() * columns.transpose();
  if (problem.priors().anyStated()) addPrior(problem, index, x, derivatives);
  return derivatives;
}

Vector maximize(Problem& problem, const Expectation& expectation, Vector x) {
  takeScoringStep(problem, expectation, x);
  int group = 0;
  for (const Population& population : problem.populations()) population.maximize(x, expectation.moments(group++));
  const WeightedSums& reference = expectation.moments(0);
  double shift = reference.mean();
  const double variance = reference.variance();
  double logStretch = std::log(variance) / 2;
  const ParameterPriors& priors = problem.priors();
  if (priors.slope || priors.location || !problem.learnedPriors().empty() || (priors.steadiesGroups && group > 1)) {
    const double people = reference.mass;
    logStretch = balance((variance + shift * shift - 1) / 2, 2 * people,
                         [&](double change) { return problem.logPrior(problem.standardized(x, 0, std::exp(change))); });
    logStretch = std::clamp(logStretch, -0.5, 0.5);
    shift = balance(shift, people, [&](double change) { return problem.logPrior(problem.standardized(x, change, 1)); });
  }
  return problem.standardized(std::move(x), shift, std::exp(logStretch));
}

}  // namespace ogive::calibration
