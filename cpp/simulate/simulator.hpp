#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "loop/adaptive_test.hpp"
#include "model/response_rows.hpp"
#include "simulate/examinee.hpp"
#include "simulate/outcome.hpp"

namespace ogive {

/// Exposure control that needs the counts so far, and so exists only in simulation.
struct LiveControl {
  enum class Method : std::uint8_t {
    /// An item is closed while its rate is at or above the ceiling.
    Restricted,
    /// An item is open with a chance k, which before each examinee becomes min(1, k·ceiling/rate).
    Eligibility,
  };

  Method method;
  double ceiling;
};

struct Study {
  double secondsPerItem = 0;
  std::optional<LiveControl> control;
  /// Between ability bands, ascending.
  std::vector<double> cuts;
};

/// An item shown, and the running estimate after it.
struct Turn {
  int item;
  int response;
  Estimate estimate;
};

/// The chance that brings an item shown at `rate` down to `ceiling`: Sympson and Hetter's update.
inline double adjustedAdmission(double chance, double rate, double ceiling) {
  return rate > 0 ? std::min(chance * ceiling / rate, 1.0) : 1;
}

/// Gives a test to one examinee after another, and counts the items shown.
class Simulator {
 public:
  Simulator(Engine& engine, Design design, Study study);

  AdaptiveTest& test() { return test_; }
  /// Answers are drawn at `theta`, unless real ones are `given`; items missing from those are passed over.
  Outcome run(const Examinee& examinee, double theta, std::optional<PackedAnswers> given = std::nullopt);
  /// Of the last run.
  std::span<const Turn> turns() const { return turns_; }

  /// Times shown, by band and then item.
  const std::vector<int>& counts() const { return counts_; }
  /// The share of examinees who were shown the item.
  double rate(int item) const { return examinees_ > 0 ? static_cast<double>(totals_[item]) / examinees_ : 0; }
  void resetCounts();

 private:
  void controlExposure(const LiveControl& control);
  void load(PackedAnswers given);

  const Bank& bank_;
  AdaptiveTest test_;
  Study study_;
  std::vector<std::int8_t> given_;
  std::vector<Turn> turns_;
  std::vector<int> counts_;
  std::vector<int> totals_;
  /// The items that anyone has been shown.
  std::vector<int> used_;
  int examinees_ = 0;
};

}  // namespace ogive
