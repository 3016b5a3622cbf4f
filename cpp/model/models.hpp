#pragma once

#include <span>
#include <string_view>

#include "model/item.hpp"

namespace ogive {

/// A named parameterisation of a family. `build` takes a row in catR's column layout and the scaling constant D.
struct Model {
  std::string_view name;
  Item (*build)(std::span<const double> row, double scaling);
};

std::span<const Model> models();

}  // namespace ogive
