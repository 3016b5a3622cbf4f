#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace ogive {

/// The entry with this name, or null.
template <typename Entry>
const Entry* findNamed(std::span<const Entry> entries, std::string_view name) {
  const auto found = std::ranges::find(entries, name, &Entry::name);
  return found == entries.end() ? nullptr : &*found;
}

}  // namespace ogive
