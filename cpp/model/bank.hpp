#pragma once

#include <span>
#include <vector>

#include "model/item.hpp"

namespace ogive {

using Bank = std::vector<Item>;

inline int itemCount(const Bank& bank) { return static_cast<int>(bank.size()); }

struct Answer {
  int item;
  int category;
};

using Answers = std::span<const Answer>;

}  // namespace ogive
