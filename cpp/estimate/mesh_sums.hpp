#pragma once

#include <span>
#include <vector>

#include "estimate/tables.hpp"
#include "model/likelihood.hpp"
#include "support/function_ref.hpp"

namespace ogive {

/// The left side ψ of an estimating equation ψ(θ) = 0. On the mesh, I″ is not available to it.
using Equation = FunctionRef<double(double theta, const ScoreTerms& terms)>;

/// The score terms of a growing pattern at every point of the bank's mesh.
class MeshSums {
 public:
  void clear() { count_ = 0; }
  /// Takes in the answers that are new since the last call.
  void follow(Tables& tables, Answers answers);
  /// ψ at each mesh point.
  std::span<const Point> sample(Tables& tables, const Equation& equation);

 private:
  std::size_t count_ = 0;
  std::vector<double> sums_;
  std::vector<Point> samples_;
};

}  // namespace ogive
