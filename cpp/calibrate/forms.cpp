#include "calibrate/forms.hpp"

#include <algorithm>
#include <cmath>

namespace ogive::calibration {
namespace {

constexpr std::size_t kMostClusters = 64;
/// Forms are looked for among about this many rows.
constexpr int kSample = 1000;
constexpr double kFewestTakers = 15;
constexpr double kLeastCoverage = 0.8;
/// Of a form's takers' answers, the share that may be to other items.
constexpr double kMostStrays = 0.02;

/// People who answered much the same items.
struct Cluster {
  /// By item, how many of them answered it.
  std::vector<double> counts;
  double people = 0;
  double answers = 0;

  void add(const Responses& responses, int person) {
    const double weight = responses.weight(person);
    for (const int cell : responses.of(person)) counts[responses.answerOf(cell).item] += weight;
    people += weight;
    answers += weight * static_cast<double>(responses.of(person).size());
  }

  /// Jaccard's index of the person's items and those of an average member.
  double likeness(const Responses& responses, int person) const {
    double shared = 0;
    for (const int cell : responses.of(person)) shared += counts[responses.answerOf(cell).item];
    return shared / (people * static_cast<double>(responses.of(person).size()) + answers - shared);
  }
};

/// The index of the cluster most like the person, or the number of clusters if none is as alike as `least`.
std::size_t nearest(const std::vector<Cluster>& clusters, const Responses& responses, int person, double least) {
  std::size_t best = clusters.size();
  for (std::size_t index = 0; index < clusters.size() && least < 1; ++index) {
    const double likeness = clusters[index].likeness(responses, person);
    if (likeness <= least) continue;
    least = likeness;
    best = index;
  }
  return best;
}

/// Each person of a sample joins the nearest cluster or starts one. Empty if there are too many.
std::vector<Cluster> clustersOf(const Responses& responses, double leastLikeness) {
  std::vector<Cluster> clusters;
  const int rows = responses.realRows();
  for (int draw = 0; draw < std::min(rows, kSample); ++draw) {
    // Steps of the golden ratio fall in with no rotation of forms.
    const int person = rows <= kSample ? draw : static_cast<int>(std::fmod(draw * 0.6180339887498949, 1) * rows);
    const std::size_t index = nearest(clusters, responses, person, leastLikeness);
    if (index == kMostClusters) return {};
    if (index == clusters.size()) clusters.push_back({.counts = std::vector<double>(responses.items())});
    clusters[index].add(responses, person);
  }
  return clusters;
}

/// The cluster's items, unless its people also answered others.
Form formOf(const Cluster& cluster) {
  Form form;
  double strays = 0;
  for (const double count : cluster.counts) {
    form.has.push_back(2 * count > cluster.people);
    if (form.has.back()) {
      ++form.length;
    } else {
      strays += count;
    }
  }
  return strays <= kMostStrays * cluster.answers ? form : Form{};
}

std::vector<Form> formsAt(const Responses& responses, double leastLikeness) {
  const std::vector<Cluster> clusters = clustersOf(responses, leastLikeness);
  std::vector<Form> forms(clusters.size());
  std::ranges::transform(clusters, forms.begin(), formOf);
  if (std::ranges::count_if(forms, [](const Form& form) { return form.length > 0; }) < 2) return {};
  for (int person = 0; person < responses.realRows(); ++person) {
    const std::size_t index = nearest(clusters, responses, person, leastLikeness);
    if (index == forms.size()) continue;
    forms[index].takers.push_back(person);
    forms[index].people += responses.weight(person);
  }
  std::erase_if(forms, [](const Form& form) { return form.length == 0 || form.people < kFewestTakers; });
  double covered = 0;
  for (const Form& form : forms) covered += form.people;
  if (covered < kLeastCoverage * responses.people()) forms.clear();
  return forms;
}

}  // namespace

std::vector<Form> findForms(const Responses& responses) {
  if (responses.isComplete()) return {};
  // The first tells apart forms that share most items; the others put up with more omitted answers.
  for (const double leastLikeness : {0.85, 0.65, 0.5, 0.4, 0.3}) {
    std::vector<Form> forms = formsAt(responses, leastLikeness);
    if (forms.size() > 1) return forms;
  }
  return {};
}

}  // namespace ogive::calibration
