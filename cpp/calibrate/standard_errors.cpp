#include "calibrate/standard_errors.hpp"

#include <cmath>

#include <Eigen/Cholesky>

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
      next = weights * current;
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
      if (problem_.isFixed(slot) || scores.row(row).isZero(0)) continue;
      cellScores_.back().push_back({slot, static_cast<int>(values_.size())});
      for (const double value : scores.row(row)) values_.push_back(value);
    }
  }

  /// Adds v·vᵀ and returns |v|².
  double project(const PersonPosterior& posterior, const double* weightedPolynomial) {
    double* v = &pending_(0, held_);
    touched_.clear();
    for (const int cell : problem_.responses().of(posterior.person)) {
      for (const auto [slot, offset] : cellScores_[cell]) {
        v[slot] +=
            dot(&values_[offset + posterior.begin], weightedPolynomial, static_cast<int>(posterior.weights.size()));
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
    for (int slot = problem_.sharedSize() - 1; slot >= 0; --slot) touched_.insert(touched_.begin(), slot);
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
      if (problem.isFixed(slot)) continue;
      const auto gradientAt = [&](double change) {
        const double kept = std::exchange(x[slot], x[slot] + change);
        Vector gradient = itemDerivatives(problem, expectation, index, x, true).gradient;
        x[slot] = kept;
        return gradient;
      };
      information(slots, slot) += (gradientAt(-kStep) - gradientAt(kStep)) / (2 * kStep);
    }
  }
}

}  // namespace

std::optional<StandardErrors> standardErrors(const Problem& problem, Expectation& expectation, Vector x,
                                             const std::function<void(double)>& progress) {
  Matrix information;
  {
    MissingInformation missing(problem, expectation, x);
    expectation.run(x, [&](const PersonPosterior& posterior) {
      missing.add(posterior);
      if (posterior.person % 256 == 0) progress(static_cast<double>(posterior.person) / problem.responses().people());
    });
    information = -missing.total();
  }
  addCompleteInformation(problem, expectation, x, information);
  for (const int slot : {kMean, kSd}) {
    if (!problem.isFixed(slot)) continue;
    information.row(slot).setZero();
    information.col(slot).setZero();
    information(slot, slot) = 1;
  }
  const Eigen::LLT<Matrix> factor(information);
  if (factor.info() != Eigen::Success) return std::nullopt;

  // The variance of a·x is |L⁻¹a|².
  Matrix& root = information.setIdentity();
  factor.matrixL().solveInPlace(root);
  const auto errorOf = [&](int slot) { return problem.isFixed(slot) ? 0 : root.col(slot).norm(); };
  StandardErrors errors{{}, errorOf(kMean), errorOf(kSd)};
  for (int index = 0; index < problem.items(); ++index) {
    const Matrix columns = root(Eigen::placeholders::all, problem.slotsOf(index));
    const Matrix jacobian = problem.rowJacobian(index, x).transpose();
    const Vector norms = (columns * jacobian).colwise().norm();
    errors.rows.emplace_back(norms.begin(), norms.end());
  }
  return errors;
}

}  // namespace ogive::calibration
