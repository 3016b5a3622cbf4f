#pragma once

#include <span>
#include <vector>

#include "support/calculus.hpp"

namespace ogive {

/// A Gauss rule on `range` for any integrand that is made of a bank's curves, whose features lie on `mesh`, and has no
/// peak near θ with an SD under `narrowest(θ)`.
std::vector<RuleNode> abilityRule(Range range, std::span<const double> mesh, const Curve& narrowest);

}  // namespace ogive
