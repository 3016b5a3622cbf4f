#pragma once

#include <algorithm>

#include "calibrate/algebra.hpp"

namespace ogive::calibration {

/// Anderson acceleration of x ← F(x): mixes the last few images so that their steps F(x) - x cancel as well as they
/// can.
class Accelerator {
 public:
  explicit Accelerator(int size) : imageChanges_(size, kMemory), stepChanges_(size, kMemory) {}

  void forget() { seen_ = 0; }

  Vector next(const Vector& x, const Vector& image) {
    const Vector step = image - x;
    if (seen_ > 0) {
      const int column = (seen_ - 1) % kMemory;
      const double scale = 1 / std::max((step - lastStep_).norm(), 1e-300);
      stepChanges_.col(column) = (step - lastStep_) * scale;
      imageChanges_.col(column) = (image - lastImage_) * scale;
    }
    lastStep_ = step;
    lastImage_ = image;
    const int held = std::min(seen_++, kMemory);
    if (held == 0) return image;
    const auto changes = stepChanges_.leftCols(held);
    Matrix products = changes.transpose() * changes;
    products.diagonal().array() += 1e-10;
    return image -
           imageChanges_.leftCols(held) * Eigen::LLT<Matrix>(products).solve(Matrix(changes.transpose() * step));
  }

 private:
  static constexpr int kMemory = 16;

  Matrix imageChanges_;
  Matrix stepChanges_;
  Vector lastImage_;
  Vector lastStep_;
  int seen_ = 0;
};

}  // namespace ogive::calibration
