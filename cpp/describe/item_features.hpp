#pragma once

#include <vector>

#include "model/item.hpp"
#include "support/calculus.hpp"

namespace ogive {

/// The ability at which the item's information is highest, and that information.
Point informationPeak(const Item& item);

/// A category, and the abilities at which it is the likeliest.
struct ModalRange {
  int category;
  Range range;
};

/// From low ability to high. A category that is never the likeliest is absent.
std::vector<ModalRange> modalCategories(const Item& item);

}  // namespace ogive
