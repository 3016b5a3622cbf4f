#include "stop/rules.hpp"

#include <algorithm>
#include <cmath>

namespace ogive {

std::optional<StopReason> StopRules::reason(const Standing& standing) const {
  if (standing.answered > 0 && standing.answered >= minItems && !standing.opening) {
    if (classification && standing.classification.decided()) return StopReason::Classification;
    if (se && std::max(standing.se, standing.resultSe) <= *se) return StopReason::Se;
    const double change = std::abs(standing.se - standing.previousSe);
    if (seChange && standing.answered > 1 && change < *seChange) return StopReason::SeChange;
    if (minInformation && standing.bestInformation <= *minInformation) return StopReason::MinInformation;
  }
  if (maxItems && standing.answered >= *maxItems) return StopReason::MaxItems;
  if (maxSeconds && standing.seconds >= *maxSeconds) return StopReason::MaxSeconds;
  return std::nullopt;
}

// Information, 1/SE², grows about evenly with the number of items, as do a squared z and a log likelihood ratio.
double StopRules::progress(const Standing& standing, int available) const {
  const double answered = standing.answered;
  const auto information = [](double error) { return 1 / (error * error); };
  double share = answered / std::max(std::min(maxItems.value_or(available), available), 1);
  if (answered > 0 && se) {
    const double start = information(standing.startSe);
    share =
        std::max(share, *se >= standing.startSe ? 1 : (information(standing.se) - start) / (information(*se) - start));
  }
  if (answered > 0 && classification) {
    const double certainty = standing.classification.certainty;
    const bool isZ = classification->method == ClassificationRule::Method::Interval;
    share = std::max(share, isZ ? certainty * certainty : certainty);
  }
  // An unfinished test has at least one more item to come.
  share = std::min(share, answered / std::max<double>(std::min(minItems, available), answered + 1));
  const double timeShare = maxSeconds ? standing.seconds / *maxSeconds : 0;
  return std::max(share, std::min(timeShare, answered / (answered + 1)));
}

}  // namespace ogive
