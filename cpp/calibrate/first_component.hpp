#pragma once

#include <vector>

#include "calibrate/responses.hpp"

namespace ogive::calibration {

/// Each item's correlation with the first principal component of the person's other answers. Unlike the raw rest score,
/// that keeps its meaning however many items are reverse-keyed. Which of its two ends is high is arbitrary.
std::vector<double> componentCorrelations(const Responses& responses);

}  // namespace ogive::calibration
