#pragma once

#include <memory>
#include <span>
#include <vector>

#include "estimate/mesh_sums.hpp"
#include "estimate/posterior.hpp"
#include "model/response_rows.hpp"

namespace ogive {

/// One person's scored answers, with the running results that estimators and criteria ask for, brought up to date
/// only when they do.
class Pattern {
 public:
  explicit Pattern(Tables& tables) : tables_(tables) {}

  Tables& tables() const { return tables_; }
  const Bank& bank() const { return tables_.bank(); }
  Answers answers() const { return answers_; }

  void clear();
  void append(Answer answer) { answers_.push_back(answer); }
  /// A finished pattern, to which nothing will be appended.
  void assign(Answers answers);
  /// The same, passing over unscored items.
  void assign(PackedAnswers answers);
  /// Becomes `other` with one more answer.
  void assignExtended(Pattern& other, Answer answer);

  const Posterior& posterior(const Integration& integration);
  /// ψ on the bank's mesh, valid until the next call.
  std::span<const Point> sample(Equation auto equation) {
    meshSums_.follow(tables_, answers_);
    return meshSums_.sample(tables_, equation);
  }

 private:
  Tables& tables_;
  std::vector<Answer> answers_;
  bool finished_ = false;
  std::vector<std::unique_ptr<Posterior>> posteriors_;
  MeshSums meshSums_;
};

}  // namespace ogive
