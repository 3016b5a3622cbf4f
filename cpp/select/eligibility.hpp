#pragma once

#include <cstdint>
#include <span>

#include "support/random.hpp"

namespace ogive {

enum class Status : std::uint8_t {
  Available,
  /// Given only where the design places it, and never scored.
  Unscored,
  Gone,
};

/// Who may be chosen.
struct Eligibility {
  std::span<const Status> status;
  /// Each item's chance of being open to this examinee (Sympson-Hetter's K); empty for no control.
  std::span<const double> admission;
  Random lottery;

  bool operator()(int item) const {
    return status[item] == Status::Available && (admission.empty() || lottery.uniform(item) < admission[item]);
  }
};

}  // namespace ogive
