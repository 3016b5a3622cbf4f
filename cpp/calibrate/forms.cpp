#include "calibrate/forms.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace ogive::calibration {
namespace {

constexpr std::size_t kMostClusters = 64;
/// Forms are looked for among about this many rows.
constexpr int kSample = 1000;
constexpr double kFewestTakers = 15;
constexpr double kLeastCoverage = 0.8;
/// Of a form's takers' answers, the share that may be to other items.
constexpr double kMostStrays = 0.02;

/// Items of one form are answered by the same people, which makes the correlation of being answered higher than this.
constexpr double kLeastAssociation = 0.2;

/// A quick way to rule forms out, as for answers missing at random. It is skipped where it would not be quick.
bool mayHaveForms(const Responses& responses) {
  constexpr int kWordBits = 64;
  constexpr int kMostItems = 256;
  if (responses.isComplete()) return false;
  if (responses.items() > kMostItems) return true;
  const int rows = responses.realRows();
  const int words = rows / kWordBits + 1;
  // For each item, a bit per row.
  std::vector<std::uint64_t> takers(static_cast<std::size_t>(responses.items()) * words);
  for (int person = 0; person < rows; ++person) {
    const std::uint64_t bit = std::uint64_t{1} << (person % kWordBits);
    for (const int cell : responses.of(person))
      takers[responses.answerOf(cell).item * words + person / kWordBits] |= bit;
  }
  const auto shareOfBoth = [&](int a, int b) {
    int count = 0;
    for (int word = 0; word < words; ++word)
      count += std::popcount(takers[a * words + word] & takers[b * words + word]);
    return static_cast<double>(count) / rows;
  };
  std::vector<double> shares;
  for (int a = 0; a < responses.items(); ++a) {
    const double p = shares.emplace_back(shareOfBoth(a, a));
    for (int b = 0; b < a; ++b) {
      const double q = shares[b];
      if (std::abs(shareOfBoth(a, b) - p * q) > kLeastAssociation * std::sqrt(p * (1 - p) * q * (1 - q)) + 1e-12)
        return true;
    }
  }
  return false;
}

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
  if (!mayHaveForms(responses)) return {};
  // The first tells apart forms that share most items; the others put up with more omitted answers.
  for (const double leastLikeness : {0.85, 0.65, 0.5, 0.4, 0.3}) {
    std::vector<Form> forms = formsAt(responses, leastLikeness);
    if (forms.size() > 1) return forms;
  }
  return {};
}

}  // namespace ogive::calibration
