#include "estimate/mesh_sums.hpp"

namespace ogive {

void MeshSums::follow(Tables& tables, Answers answers) {
  const int stride = tables.meshStride();
  const int scoreRow = Tables::kInformationRows * stride;
  if (count_ == 0) {
    sums_.assign(scoreRow + stride, 0);
    samples_.resize(tables.mesh().size());
  }
  for (const auto [item, category] : answers.subspan(count_)) {
    const double* rows = tables.meshRows(item);
    addTo(sums_.data(), rows, scoreRow);
    addTo(sums_.data() + scoreRow, rows + scoreRow + category * stride, stride);
  }
  count_ = answers.size();
}

}  // namespace ogive
