#pragma once

#include <optional>
#include <span>

#include "calibrate/responses.hpp"

namespace ogive::calibration {

/// Two forms whose takers score differently on the items that both have.
struct UnequalForms {
  /// Of each form, the first item that the other lacks, or -1.
  int higherItem;
  int lowerItem;
  int commonItems;
  /// In SDs of the score on the common items.
  double difference;
  /// Whether it is their spread that differs, and not their mean.
  bool inSpread;
};

/// One population cannot describe such people, unless their own answers sent them to their forms: that is missing at
/// random (Rubin, 1976), and gives no result here. `directions` has the sign of each item's slope.
std::optional<UnequalForms> findUnequalForms(const Responses& responses, std::span<const double> directions);

}  // namespace ogive::calibration
