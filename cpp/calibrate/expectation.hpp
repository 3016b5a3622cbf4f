#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "calibrate/part_patterns.hpp"
#include "calibrate/problem.hpp"
#include "support/vectors.hpp"

namespace ogive::calibration {

/// One person's posterior on the nodes from `begin` on. The weights sum to 1.
struct PersonPosterior {
  int person;
  int begin;
  std::span<const double> weights;
  double mean;
  double variance;
};

/// Whether the answers that priors imagine are counted.
enum class Rows : std::uint8_t { All, Real };

/// The E step: the marginal likelihood, and the expected number of people at each node who chose each category.
///
/// The nodes are equally spaced in z, about as closely as the narrowest posterior is wide, which makes the trapezoid
/// rule good to 1e-6 a person for a test of any length. Each person is worked only where their posterior has mass.
class Expectation {
 public:
  explicit Expectation(const Problem& problem) : problem_(problem), patterns_(problem.responses()) {}

  /// Makes the nodes closer or reach further if these parameters need it, and returns whether it did.
  bool refineFor(const Vector& x);
  /// The next run looks at every node again, in case a second mode has grown away from the first.
  void forgetWindows();
  void run(const Vector& x, const std::function<void(const PersonPosterior&)>& visit = nullptr, Rows rows = Rows::All);
  /// Visits the posteriors of the last run again, without the work of counting.
  void revisit(const std::function<void(const PersonPosterior&)>& visit);

  std::span<const double> nodes() const { return nodes_; }
  double logLikelihood() const { return logLikelihood_; }
  /// A value per node.
  const double* counts(int cell) const { return &counts_[cell * nodes_.size()]; }
  /// Of the item's categories at a node.
  const double* probabilities(int item, int node) const {
    return &probabilities_[node * problem_.responses().cells() + problem_.responses().firstCell(item)];
  }

  /// Of z, over the posteriors of the group's people.
  const WeightedSums& moments(int group) const { return moments_[group]; }
  /// The variance of people's posterior means, over that plus their mean posterior variance.
  double reliability() const { return means_.variance() / (means_.variance() + varianceSum_ / means_.mass); }

 private:
  struct Window {
    int begin;
    int end;
  };

  /// The person's rows in the tables of logs and counts: those by pattern if there are any, or else those by cell.
  std::span<const int> tableRowsOf(int person) const {
    return patterns_.empty() ? problem_.responses().of(person) : patterns_.of(person);
  }
  void tabulate(const Vector& x);
  /// Sets `weights_` to the log posterior, widening the window until it holds all the mass. Returns the peak.
  double cover(int person, Window& window);
  PersonPosterior weigh(int person);

  const Problem& problem_;
  PartPatterns patterns_;
  double reach_ = 0;
  double spacing_ = kInfinity;
  std::vector<double> nodes_;
  /// A row of nodes per group.
  std::vector<double> logPrior_;
  std::vector<double> probabilities_;
  std::vector<double> logs_;
  std::vector<double> counts_;
  std::vector<double> patternLogs_;
  std::vector<double> patternCounts_;
  std::vector<Window> windows_;
  std::vector<double> weights_;
  double logLikelihood_ = 0;
  std::vector<WeightedSums> moments_;
  WeightedSums means_;
  double varianceSum_ = 0;
};

}  // namespace ogive::calibration
