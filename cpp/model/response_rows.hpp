#pragma once

#include <span>

#include "model/bank.hpp"

namespace ogive {

/// Many people's answers are kept sparse, each as one number: item·128 + category.
constexpr Answer unpack(int packed) { return {packed / kMaxCategories, packed % kMaxCategories}; }

using PackedAnswers = std::span<const int>;

}  // namespace ogive
