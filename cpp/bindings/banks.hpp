#pragma once

#include "bindings/store.hpp"
#include "bindings/transfer.hpp"

namespace ogive::bindings {

/// One person's answers to a loaded bank, from item, category, item, category, …
Pattern patternOf(Serial bank, const val& pairs);

}  // namespace ogive::bindings
