#include "calibrate/maximization.hpp"

#include <algorithm>
#include <cmath>

#include <Eigen/Cholesky>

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

/// A small ridge keeps a parameter that the data say nothing about from taking a wild step.
Matrix solve(Matrix information, const Matrix& right) {
  information.diagonal().array() += 1e-10 * information.diagonal().array() + 1e-8;
  return Eigen::LLT<Matrix>(information).solve(right);
}

/// Far from the maximum, the quadratic that a step trusts is no guide.
void addCautiously(Eigen::Ref<Vector> x, const Vector& step) {
  if (step.size() > 0) x += step / std::max((step.array().abs() / (1.5 + x.array().abs() / 2)).maxCoeff(), 1.0);
}

// Items are tied to one another only by the shared parameters, so those are solved for first (a Schur complement).
void takeScoringStep(const Problem& problem, const Expectation& expectation, Vector& x) {
  const int shared = problem.sharedSize();
  Matrix information = Matrix::Zero(shared, shared);
  Vector gradient = Vector::Zero(shared);
  std::vector<Matrix> solved;
  const auto sharedSlotsOf = [&](int index) {
    return std::vector(problem.slotsOf(index).begin() + problem.item(index).slots().ownCount,
                       problem.slotsOf(index).end());
  };
  for (int index = 0; index < problem.items(); ++index) {
    const ItemDerivatives terms = itemDerivatives(problem, expectation, index, x);
    const std::vector<int> slots = sharedSlotsOf(index);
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
    if (!problem.isFixed(slot)) continue;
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
    const Vector sharedStep = step(sharedSlotsOf(index));
    addCautiously(x.segment(slots.first, slots.ownCount),
                  solution.rightCols(1) - solution.leftCols(sharedStep.size()) * sharedStep);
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
    if (moved) moved->probabilities(x[kMean] + x[kSd] * z, movedP.data());
    const double* p = moved ? movedP.data() : expectation.probabilities(index, q);
    item.score(spanOf(x), z, p, &scores(0, used));
    for (int k = 0; k < categories; ++k) expected[used++] = people * p[k];
  }
  const auto columns = scores.leftCols(used);
  ItemDerivatives derivatives{columns * observed.head(used), Matrix::Zero(item.scoreCount(), item.scoreCount())};
  if (!isMoved) derivatives.information = columns * expected.head(used).asDiagonal() * columns.transpose();
  if (problem.priors().any()) addPrior(problem, index, x, derivatives);
  return derivatives;
}

Vector maximize(const Problem& problem, const Expectation& expectation, Vector x) {
  takeScoringStep(problem, expectation, x);
  double shift = expectation.mean();
  const double variance = expectation.varianceOfMeans() + expectation.meanVariance();
  double logStretch = std::log(variance) / 2;
  if (problem.priors().slope || problem.priors().location) {
    const double people = problem.responses().people();
    logStretch = balance((variance + shift * shift - 1) / 2, 2 * people,
                         [&](double change) { return problem.logPrior(problem.standardized(x, 0, std::exp(change))); });
    logStretch = std::clamp(logStretch, -0.5, 0.5);
    shift = balance(shift, people, [&](double change) { return problem.logPrior(problem.standardized(x, change, 1)); });
  }
  return problem.standardized(std::move(x), shift, std::exp(logStretch));
}

}  // namespace ogive::calibration
