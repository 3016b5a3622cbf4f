#pragma once

#include <vector>

#include "bindings/transfer.hpp"

namespace ogive::bindings {

struct GroupedBank {
  Bank items;
  std::vector<int> groups;
};

/// Each item is packed as its model's index (from the binding `modelIndex`), its group, its row's length, and the row.
GroupedBank readBank(const val& packed, int count, double scaling);

}  // namespace ogive::bindings
