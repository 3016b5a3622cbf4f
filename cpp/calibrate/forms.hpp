#pragma once

#include <vector>

#include "calibrate/responses.hpp"

namespace ogive::calibration {

/// A set of items that many people were given.
struct Form {
  /// By item.
  std::vector<bool> has;
  int length = 0;
  /// Rows of the responses.
  std::vector<int> takers;
  /// Their weight.
  double people = 0;
};

/// The forms that the pattern of missing answers shows, allowing for omitted answers. Empty unless a few forms account
/// for most people, which is seldom so for adaptive tests or answers missing at random.
std::vector<Form> findForms(const Responses& responses);

}  // namespace ogive::calibration
