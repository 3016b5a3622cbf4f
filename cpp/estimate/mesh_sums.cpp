#include "estimate/mesh_sums.hpp"

namespace ogive {

void MeshSums::follow(Tables& tables, Answers answers) {
  const int stride = tables.meshStride();
  const int scoreRow = Tables::kInformationRows * stride;
  if (count_ == 0) sums_.assign(scoreRow + stride, 0);
  for (const auto [item, category] : answers.subspan(count_)) {
    const double* rows = tables.meshRows(item);
    addTo(sums_.data(), rows, scoreRow);
    addTo(sums_.data() + scoreRow, rows + scoreRow + category * stride, stride);
  }
  count_ = answers.size();
}

std::span<const Point> MeshSums::sample(Tables& tables, const Equation& equation) {
  const int stride = tables.meshStride();
  const std::span<const double> mesh = tables.mesh();
  samples_.resize(mesh.size());
  for (std::size_t q = 0; q < mesh.size(); ++q) {
    const double* sums = sums_.data() + q;
    const InformationTerms information{.value = sums[0], .slope = sums[stride], .warm = sums[2 * stride]};
    samples_[q] = {mesh[q], equation(mesh[q], {sums[Tables::kInformationRows * stride], information})};
  }
  return samples_;
}

}  // namespace ogive
