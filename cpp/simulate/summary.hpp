#pragma once

#include <array>
#include <span>
#include <vector>

#include "loop/adaptive_test.hpp"
#include "simulate/class_errors.hpp"
#include "simulate/outcome.hpp"
#include "support/function_ref.hpp"

namespace ogive {

/// Receives named figures. One that is undefined for this study is NaN.
using FigureSink = FunctionRef<void(const char* name, double value)>;

/// Running statistics of a group of simulated tests. A person with no answers has no score, and counts towards
/// lengths and stop reasons only.
class Tally {
 public:
  /// `z` is the half-width of an interval, in SEs.
  Tally(const Design& design, double z) : design_(&design), z_(z) {}

  void add(const Outcome& outcome);
  double count() const { return count_; }
  void report(const FigureSink& sink) const;
  /// The number of classes; 0 without cuts or true abilities.
  int classCount() const { return static_cast<int>(classes_.size()); }
  void reportClass(int trueClass, const FigureSink& sink) const;
  /// The share of tests that ended for each reason.
  std::vector<double> stopShares() const;
  /// The number of tests of each length, from 0.
  const std::vector<double>& lengths() const { return lengths_; }

 private:
  void addScore(const Outcome& outcome);
  double reliability() const;

  const Design* design_;
  double z_;
  double count_ = 0;
  double scored_ = 0;
  // Welford's running means, and sums of squares and products about them.
  double meanTheta_ = 0;
  double meanTruth_ = 0;
  double thetaSquares_ = 0;
  double truthSquares_ = 0;
  double products_ = 0;

  double errorSquares_ = 0;
  double ses_ = 0;
  double seSquares_ = 0;
  double covered_ = 0;
  double rightClasses_ = 0;
  std::vector<ClassErrors> classes_;
  double items_ = 0;
  std::vector<double> lengths_;
  std::array<double, kStopReasonCount> stops_{};
};

/// How a group of tests used the bank. Figures other than `rates` are of the items that the design can score.
struct Usage {
  /// Per item, the share of examinees who were shown it.
  std::vector<double> rates;
  /// Per content group, its share of the items shown.
  std::vector<double> contentShares;
  std::vector<double> unused;
  double maxRate = 0;
  /// Σr²/Σr: the share of their items that two examinees have in common, in a large sample.
  double overlap = 0;
};

Usage usageOf(const Engine& engine, const AdaptiveTest& test, std::span<const double> counts, double examinees);

}  // namespace ogive
