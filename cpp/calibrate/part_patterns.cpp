#include "calibrate/part_patterns.hpp"

#include <algorithm>

#include "support/vectors.hpp"

namespace ogive::calibration {
namespace {

/// The possible patterns of a part, omissions included: four right/wrong items, or two of up to eight categories.
constexpr int kMostPatterns = 81;
constexpr int kFewestPeoplePerPattern = 12;
/// Past this, the patterns' tables outgrow the processor's cache.
constexpr int kMostCells = 600;

/// A pattern's code is its part's first code plus the `digit` of each cell that it has.
struct Place {
  int firstCode;
  int digit;
};

struct Coding {
  /// By cell.
  std::vector<Place> places;
  int codes = 0;
  int parts = 0;
};

/// A mixed-radix number, in which an item's digit is 0 if it was not answered.
Coding codingOf(const Responses& responses) {
  const int most = std::min(kMostPatterns, responses.rows() / kFewestPeoplePerPattern);
  Coding coding;
  for (int item = 0; item < responses.items(); ++coding.parts) {
    int patterns = 1;
    do {
      for (int k = 0; k < responses.categories(item); ++k) coding.places.push_back({coding.codes, patterns * (k + 1)});
      patterns *= responses.categories(item) + 1;
      ++item;
    } while (item < responses.items() && patterns * (responses.categories(item) + 1) <= most);
    coding.codes += patterns;
  }
  return coding;
}

}  // namespace

PartPatterns::PartPatterns(const Responses& responses) {
  if (responses.cells() > kMostCells) return;
  const Coding coding = codingOf(responses);
  const double mostRows = static_cast<double>(coding.parts) * responses.rows();
  if (mostRows > 0.8 * responses.answers()) return;

  patterns_.reserve(static_cast<std::size_t>(mostRows));
  std::vector<int> patternOfCode(coding.codes, -1);
  for (int person = 0; person < responses.rows(); ++person) {
    const std::span<const int> cells = responses.of(person);
    for (auto next = cells.begin(); next != cells.end();) {
      const auto first = next;
      const int firstCode = coding.places[*first].firstCode;
      int code = firstCode;
      for (; next != cells.end() && coding.places[*next].firstCode == firstCode; ++next)
        code += coding.places[*next].digit;
      if (patternOfCode[code] < 0) {
        patternOfCode[code] = size();
        cells_.emplace_back(first, next);
      }
      patterns_.push_back(patternOfCode[code]);
    }
    starts_.push_back(static_cast<int>(patterns_.size()));
  }
}

void PartPatterns::gather(std::span<const double> byCell, std::vector<double>& byPattern, int nodes) const {
  byPattern.assign(cells_.size() * nodes, 0);
  for (int pattern = 0; pattern < size(); ++pattern) {
    for (const int cell : cells_[pattern]) addTo(&byPattern[pattern * nodes], &byCell[cell * nodes], nodes);
  }
}

void PartPatterns::scatter(std::span<const double> byPattern, std::span<double> byCell, int nodes) const {
  for (int pattern = 0; pattern < size(); ++pattern) {
    for (const int cell : cells_[pattern]) addTo(&byCell[cell * nodes], &byPattern[pattern * nodes], nodes);
  }
}

}  // namespace ogive::calibration
