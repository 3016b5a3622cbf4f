#pragma once

#include <span>

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace ogive::calibration {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;

inline std::span<const double> spanOf(const Vector& x) { return {x.data(), static_cast<std::size_t>(x.size())}; }
inline std::span<double> spanOf(Vector& x) { return {x.data(), static_cast<std::size_t>(x.size())}; }

/// A small ridge keeps a parameter that the data say nothing about from taking a wild step.
inline Matrix solve(Matrix information, const Matrix& right) {
  information.diagonal().array() += 1e-10 * information.diagonal().array() + 1e-8;
  return Eigen::LLT<Matrix>(information).solve(right);
}

}  // namespace ogive::calibration
