#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "model/bank.hpp"

/// Values cross the boundary as copies. Embind checks nothing, so the package checks everything first.
namespace ogive::bindings {

using emscripten::val;

std::optional<double> optionalNumber(const val& object, const char* key);
double number(const val& object, const char* key, double fallback = 0);
int integer(const val& object, const char* key, int fallback = 0);
/// Empty for `undefined`.
std::string text(const val& object, const char* key);

/// From an array or a typed array; empty for `undefined`.
std::vector<double> numbers(const val& array);
std::vector<int> integers(const val& array);
/// From item, category, item, category, …
std::vector<Answer> answers(const val& array);

/// A view of `values`, for JavaScript to copy from or into before memory can move.
template <typename T>
val view(std::span<T> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()));
}

/// A new Float64Array.
val copyOf(std::span<const double> values);

}  // namespace ogive::bindings
