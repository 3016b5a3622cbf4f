#include "calibrate/standard_errors.hpp"

#include <cmath>

#include "calibrate/maximization.hpp"
#include "support/vectors.hpp"

namespace ogive::calibration {
namespace {

/// Sums the posterior covariance of each person's score vector s(z).
///
/// That covariance is Σ v·vᵀ over v = E[s·φ], where φ runs through the polynomials of degree 1, 2, … that are
/// orthonormal under the posterior. s is smooth, so two or three terms hold nearly all of it, where a sum over the
/// nodes would take sixteen.
class MissingInformation {
 public:
  MissingInformation(const Problem& problem, const Expectation& expectation, const Vector& x)
      : problem_(problem),
        nodes_(expectation.nodes()),
        sum_(Matrix::Zero(problem.size(), problem.size())),
        pending_(Matrix::Zero(problem.size(), kPending)) {
    for (int index = 0; index < problem.items(); ++index) tabulate(index, expectation, x);
    for (const Population& population : problem.populations()) tabulate(population, x);
  }

  void add(const PersonPosterior& posterior) {
    const auto width = std::ssize(posterior.weights);
    const Eigen::Map<const Eigen::ArrayXd> weights(posterior.weights.data(), width);
    const Eigen::ArrayXd z = Eigen::Map<const Eigen::ArrayXd>(&nodes_[posterior.begin], width) - posterior.mean;
    Eigen::ArrayXd previous = Eigen::ArrayXd::Zero(width);
    Eigen::ArrayXd current = Eigen::ArrayXd::Ones(width);
    double norm = 0;
    double first = 0;
    for (int degree = 1; degree <= kHighestDegree; ++degree) {
      // Stieltjes' recurrence.
      Eigen::ArrayXd next = (z - (weights * z * current.square()).sum()) * current - norm * previous;
      norm = std::sqrt((weights * next.square()).sum());
      if (!(norm > 1e-9)) return;
      previous.swap(current);
      current = next / norm;
      next = weights * current * std::sqrt(problem_.responses().weight(posterior.person));
      const double size = project(posterior, next.data());
      if (degree == 1) first = size;
      // Terms fall off about geometrically, so the next is to this one as this one is to the first, or less.
      if (degree > 1 && size * std::pow(size / first, 1.0 / (degree - 1)) * posterior.variance < 2e-5 * first) return;
    }
  }

  /// Only the lower triangle is filled.
  const Matrix& total() {
    flush();
    return sum_;
  }

 private:
  static constexpr int kPending = 128;
  static constexpr int kHighestDegree = 8;

  /// One of a cell's scores, at every node.
  struct Score {
    int slot;
    int offset;
  };

  void tabulate(int index, const Expectation& expectation, const Vector& x) {
    const FittedItem& item = problem_.item(index);
    const int count = item.scoreCount();
    Matrix scores = Matrix::Zero(count * item.slots().categories, std::ssize(nodes_));
    for (int q = 0; q < scores.cols(); ++q)
      item.score(spanOf(x), nodes_[q], expectation.probabilities(index, q), &scores(0, q));
    for (int row = 0; row < scores.rows(); ++row) {
      if (row % count == 0) cellScores_.emplace_back();
      const int slot = problem_.slotsOf(index)[row % count];
      if (problem_.map().isFixed(slot) || scores.row(row).isZero(0)) continue;
      cellScores_.back().push_back({slot, static_cast<int>(values_.size())});
      for (const double value : scores.row(row)) values_.push_back(value);
    }
  }

  void tabulate(const Population& population, const Vector& x) {
    std::vector<Score>& scores = groupScores_.emplace_back();
    if (!population.isFree()) return;
    for (const int position : {0, 1}) {
      scores.push_back({population.meanSlot() + position, static_cast<int>(values_.size())});
      for (const double z : nodes_) values_.push_back(population.score(x, z)[position]);
    }
  }

  /// Adds v·vᵀ and returns |v|².
  double project(const PersonPosterior& posterior, const double* weightedPolynomial) {
    double* v = &pending_(0, held_);
    const int width = static_cast<int>(posterior.weights.size());
    for (const auto [slot, offset] : groupScores_[problem_.responses().group(posterior.person)])
      v[slot] += dot(&values_[offset + posterior.begin], weightedPolynomial, width);
    touched_.clear();
    for (const int cell : problem_.responses().of(posterior.person)) {
      for (const auto [slot, offset] : cellScores_[cell]) {
        v[slot] += dot(&values_[offset + posterior.begin], weightedPolynomial, width);
        if (slot >= problem_.sharedSize()) touched_.push_back(slot);
      }
    }
    double size = 0;
    for (const int slot : touched_) size += v[slot] * v[slot];
    if (touched_.empty()) size = pending_.col(held_).head(problem_.sharedSize()).squaredNorm();
    if (4 * std::ssize(touched_) < problem_.size() - problem_.sharedSize()) {
      addSparse(v);
    } else if (++held_ == kPending) {
      flush();
    }
    return size;
  }

  /// For someone who saw a small part of the bank. Leaves `v` zero.
  void addSparse(double* v) {
    for (int slot = problem_.sharedSize() - 1; slot >= 0; --slot) {
      if (v[slot] != 0) touched_.insert(touched_.begin(), slot);
    }
    for (auto column = touched_.begin(); column != touched_.end(); ++column) {
      for (auto row = column; row != touched_.end(); ++row) sum_(*row, *column) += v[*row] * v[*column];
      v[*column] = 0;
    }
  }

  void flush() {
    if (held_ > 0) sum_.selfadjointView<Eigen::Lower>().rankUpdate(pending_.leftCols(held_));
    pending_.setZero();
    held_ = 0;
  }

  const Problem& problem_;
  std::span<const double> nodes_;
  std::vector<std::vector<Score>> cellScores_;
  std::vector<std::vector<Score>> groupScores_;
  std::vector<double> values_;
  std::vector<int> touched_;
  Matrix sum_;
  /// Vectors wait here to be added as one matrix product.
  Matrix pending_;
  int held_ = 0;
};

/// By central differences of each item's gradient, with the counts held.
void addCompleteInformation(const Problem& problem, const Expectation& expectation, Vector& x, Matrix& information) {
  constexpr double kStep = 1e-5;
  for (int index = 0; index < problem.items(); ++index) {
    const std::vector<int>& slots = problem.slotsOf(index);
    for (const int slot : slots) {
      if (problem.map().isFixed(slot)) continue;
      const auto gradientAt = [&](double change) {
        const double kept = std::exchange(x[slot], x[slot] + change);
        Vector gradient = itemDerivatives(problem, expectation, index, x, true).gradient;
        x[slot] = kept;
        return gradient;
      };
      information(slots, slot) += (gradientAt(-kStep) - gradientAt(kStep)) / (2 * kStep);
    }
  }
  for (const LearnedPrior& prior : problem.learnedPriors()) prior.addInformation(x, information);
  int group = 0;
  for (const Population& population : problem.populations())
    population.addInformation(x, expectation.moments(group++).mass, information);
}

/// A group with mean m and SD s in z has the mean μ + σ·m and the SD σ·s. `root` is as in `standardErrors`.
GroupAbility groupErrors(const Problem& problem, const Population& population, const Vector& x, const Matrix& root) {
  Vector mean = root.col(kMean) + population.mean(x) * root.col(kSd);
  Vector sd = population.sd(x) * root.col(kSd);
  if (population.isFree()) {
    mean += x[kSd] * root.col(population.meanSlot());
    sd += x[kSd] * root.col(population.sdSlot());
  }
  return {problem.metric().unit * mean.norm(), problem.metric().unit * sd.norm()};
}

}  // namespace

std::optional<StandardErrors> standardErrors(const Problem& problem, Expectation& expectation, Vector x,
                                             const std::function<void(double)>& progress) {
  Matrix information;
  {
    MissingInformation missing(problem, expectation, x);
    expectation.run(x, [&](const PersonPosterior& posterior) {
      missing.add(posterior);
      if (posterior.person % 256 == 0) progress(static_cast<double>(posterior.person) / problem.responses().rows());
    });
    information = -missing.total();
  }
  addCompleteInformation(problem, expectation, x, information);
  for (const int slot : {kMean, kSd}) {
    if (!problem.map().isFixed(slot)) continue;
    information.row(slot).setZero();
    information.col(slot).setZero();
    information(slot, slot) = 1;
  }
  const Eigen::LLT<Matrix> factor(information);
  if (factor.info() != Eigen::Success) return std::nullopt;

  // The variance of a·x is |L⁻¹a|².
  Matrix& root = information.setIdentity();
  factor.matrixL().solveInPlace(root);
  for (const int slot : {kMean, kSd}) {
    if (problem.map().isFixed(slot)) root.col(slot).setZero();
  }
  StandardErrors errors;
  for (const Population& population : problem.populations())
    errors.groups.push_back(groupErrors(problem, population, x, root));
  for (int index = 0; index < problem.items(); ++index) {
    const Matrix columns = root(Eigen::placeholders::all, problem.slotsOf(index));
    const Matrix jacobian = problem.rowJacobian(index, x).transpose();
    const Vector norms = (columns * jacobian).colwise().norm();
    errors.rows.emplace_back(norms.begin(), norms.end());
  }
  return errors;
}

}  // namespace ogive::calibration
