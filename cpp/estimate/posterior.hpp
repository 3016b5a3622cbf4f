#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "estimate/tables.hpp"

namespace ogive {

/// What to integrate against, and how. Without a quadrature the mean and SD are the true integrals, within 1e-6.
struct Integration {
  Prior prior;
  std::optional<Quadrature> quadrature;

  bool operator==(const Integration&) const = default;
};

/// The posterior on a grid. Each answer multiplies in one cached row. When its checks ask for it, it moves to a finer
/// or wider lattice, and at last to fitted panels. Which grid it is on depends on the answers alone.
class Posterior {
 public:
  Posterior(Tables& tables, const Integration& integration);

  const Integration& integration() const { return integration_; }
  /// The prior in force; see Prior on Jeffreys' before any answer.
  const Prior& prior() const { return prior_; }
  void clear() { count_.reset(); }
  /// Takes in new answers one at a time, so the result does not depend on how often it is asked for.
  void follow(Answers answers);
  /// Takes in a whole pattern at once, which is quicker. No answer may be added afterwards.
  void assign(Answers answers);

  double mean() const { return mean_; }
  double sd() const { return sd_; }
  /// The root mean squared distance from `theta`.
  double distanceFrom(double theta) const { return std::sqrt(sd_ * sd_ + (theta - mean_) * (theta - mean_)); }
  /// log ∫π·L
  double logEvidence() const { return logScale_ + std::log(sums_.mass); }

  Grid& grid() const { return *grid_; }
  /// The posterior at the grid's nodes, times the rule's weights. They sum to `mass()`.
  const std::vector<double>& weights() const { return weights_; }
  double mass() const { return sums_.mass; }

 private:
  void start(Answers answers, bool whole);
  void step(Answers answers);
  void noteShape(const Answer& answer);
  /// Rebuilds on the lowest rung, from the present one up, that passes its checks.
  void climb(Answers answers, bool whole);
  /// Moves up a rung, or to panels, if the present grid fails its checks.
  bool advance(Answers answers);
  /// Later answers are multiplied in only where there is mass.
  void narrowWindow();
  bool windowHolds() const;
  /// Starts afresh on the present grid.
  void rebuild(Answers answers, bool whole);
  /// Recovers weights that have underflowed, from logs.
  void rescale(Answers answers);
  bool multiplyRows(Answers answers, bool whole);
  /// Jeffreys' prior needs the test information at each node.
  void resetInformation(Answers answers);
  void sumInformation(Answers answers);
  /// Sets weights to product·row, times √I under Jeffreys' prior, and takes their moments.
  void weigh(const double* row);
  /// π·L without Jeffreys' factor.
  std::vector<double>& product() { return prior_.isJeffreys() ? likelihood_ : weights_; }

  Tables* tables_;
  Integration integration_;
  Prior prior_;
  std::optional<std::size_t> count_;

  Lattice lattice_;
  /// The number of answers that the panels were fitted to, when on panels.
  std::optional<std::size_t> fittedAt_;
  std::shared_ptr<Grid> grid_;

  double steepness_ = 0;
  double curvature_ = 0;
  bool logConcave_ = true;

  std::vector<double> weights_;
  /// The nodes in use, and the mass of the others when they were dropped.
  int begin_ = 0;
  int end_ = 0;
  double dropped_ = 0;
  std::vector<double> likelihood_;
  std::vector<double> information_;
  /// log L of the first `logged_` answers, kept so that a long test takes each log once.
  std::vector<double> logLikelihood_;
  std::size_t logged_ = 0;
  std::vector<const double*> rows_;
  double logScale_ = 0;
  WeightedSums sums_;
  double mean_ = 0;
  double sd_ = 1;
};

}  // namespace ogive
