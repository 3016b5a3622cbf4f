#pragma once

#include <concepts>
#include <span>
#include <vector>

#include "estimate/tables.hpp"
#include "model/likelihood.hpp"

namespace ogive {

/// The left side ψ of an estimating equation ψ(θ) = 0. On the mesh, I″ is not available to it.
template <typename Psi>
concept Equation = std::invocable<Psi, double, const ScoreTerms&>;

/// The score terms of a growing pattern at every point of the bank's mesh.
class MeshSums {
 public:
  void clear() { count_ = 0; }
  /// Takes in the answers that are new since the last call.
  void follow(Tables& tables, Answers answers);
  /// ψ at each mesh point.
  std::span<const Point> sample(Tables& tables, Equation auto equation) {
    const int stride = tables.meshStride();
    const double* sums = sums_.data();
    Point* sample = samples_.data();
    for (const double theta : tables.mesh()) {
      const InformationTerms information{.value = sums[0], .slope = sums[stride], .warm = sums[2 * stride]};
      *sample++ = {theta, equation(theta, ScoreTerms{sums[Tables::kInformationRows * stride], information})};
      ++sums;
    }
    return samples_;
  }

 private:
  std::size_t count_ = 0;
  std::vector<double> sums_;
  std::vector<Point> samples_;
};

}  // namespace ogive
