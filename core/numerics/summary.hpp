#pragma once

#include <cstdint>
#include <vector>

#include "core/numerics/missing.hpp"

namespace nof1 {

/// What a box plot or an error bar shows.
struct Summary {
    std::uint32_t count = 0;
    double mean = missing;
    double sd = missing;
    double min = missing;
    double q1 = missing;
    double median = missing;
    double q3 = missing;
    double max = missing;
};

/// Missing values are left out.
[[nodiscard]] Summary summarise(std::vector<double> values);

void drop_missing(std::vector<double>& values);

}  // namespace nof1
