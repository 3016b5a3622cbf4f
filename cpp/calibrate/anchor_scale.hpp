#pragma once

#include <span>

#include "model/item.hpp"

namespace ogive::calibration {

struct AnsweredAnchor {
  Item item;
  /// How often each category was chosen.
  std::span<const double> totals;
};

/// Roughly where people are on the anchors' scale, whose origin and unit may be anything.
struct AnchorScale {
  double centre = 0;
  /// That of a 2PL item with the anchors' mean information at `centre`.
  double slope = 1;
};

/// Far from the anchors their curves are flat, and a fit that started there would find nothing to climb.
AnchorScale anchorScale(std::span<const AnsweredAnchor> anchors);

}  // namespace ogive::calibration
