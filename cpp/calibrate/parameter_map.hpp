#pragma once

#include <map>
#include <vector>

namespace ogive::calibration {

/// Gives each parameter its slot in the vector x, and says whether it is free, fixed, or equal to others.
class ParameterMap {
 public:
  /// Each of these returns the first of `count` slots in a row.
  int addFree(int count) { return add(count, false); }
  /// They keep their starting values.
  int addFixed(int count) { return add(count, true); }
  /// All who ask with the same `key` get the same free slots, and so have equal parameters.
  int addEqual(int key, int count) {
    if (!equal_.contains(key)) equal_[key] = addFree(count);
    return equal_[key];
  }

  int size() const { return static_cast<int>(isFixed_.size()); }
  bool isFixed(int slot) const { return isFixed_[slot]; }
  int freeCount() const { return freeCount_; }

 private:
  int add(int count, bool fixed) {
    const int first = size();
    isFixed_.resize(first + count, fixed);
    if (!fixed) freeCount_ += count;
    return first;
  }

  std::vector<bool> isFixed_;
  std::map<int, int> equal_;
  int freeCount_ = 0;
};

}  // namespace ogive::calibration
