#pragma once

#include <cmath>

#include "calibrate/algebra.hpp"
#include "calibrate/parameter_map.hpp"
#include "support/vectors.hpp"

namespace ogive::calibration {

/// The normal distribution of z in one group. The reference group's is N(0, 1), which defines z.
class Population {
 public:
  /// The reference.
  Population() = default;
  /// `priorPeople` imagined members, as spread as the reference, keep the SD of a small group away from 0.
  Population(ParameterMap& map, double priorPeople) : slot_(map.addFree(2)), priorPeople_(priorPeople) {}

  bool isFree() const { return slot_ >= 0; }
  int meanSlot() const { return slot_; }
  int sdSlot() const { return slot_ + 1; }
  double mean(const Vector& x) const { return isFree() ? x[meanSlot()] : 0; }
  double sd(const Vector& x) const { return isFree() ? x[sdSlot()] : 1; }
  bool isValid(const Vector& x) const { return std::abs(mean(x)) < 50 && sd(x) > 0.01 && sd(x) < 50; }

  void set(Vector& x, double newMean, double newSd) const {
    if (!isFree()) return;
    x[meanSlot()] = newMean;
    x[sdSlot()] = newSd;
  }
  /// Re-expresses it in z′, where z = shift + stretch·z′.
  void standardize(Vector& x, double shift, double stretch) const {
    set(x, (mean(x) - shift) / stretch, sd(x) / std::abs(stretch));
  }
  /// The M step. `moments` are of z, over the posteriors of the group's people.
  void maximize(Vector& x, const WeightedSums& moments) const {
    const double variance = (moments.mass * moments.variance() + priorPeople_) / (moments.mass + priorPeople_);
    set(x, moments.mean(), std::sqrt(variance));
  }
  double logPrior(const Vector& x) const { return -priorPeople_ * (std::log(sd(x)) + 0.5 / (sd(x) * sd(x))); }

  /// The derivatives of the log density at z by the mean and by the SD.
  Eigen::Vector2d score(const Vector& x, double z) const {
    const double deviation = (z - mean(x)) / sd(x);
    return {deviation / sd(x), (deviation * deviation - 1) / sd(x)};
  }
  /// Adds the complete-data information at a maximum: n/s² for the mean and 2n/s² for the SD.
  void addInformation(const Vector& x, double people, Matrix& information) const {
    if (!isFree()) return;
    const double variance = sd(x) * sd(x);
    information(meanSlot(), meanSlot()) += people / variance;
    information(sdSlot(), sdSlot()) += 2 * (people + priorPeople_) / variance;
  }

 private:
  int slot_ = -1;
  double priorPeople_ = 0;
};

}  // namespace ogive::calibration
