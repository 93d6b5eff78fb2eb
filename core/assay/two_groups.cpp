#include "core/assay/two_groups.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "core/assay/sample_order.hpp"

namespace nof1 {
namespace {

[[noreturn]] void refuse(const std::string& fault) {
    throw std::invalid_argument("Only two plain groups can be compared here, and this design " + fault + ".");
}

/// The tested column, once it is known to make two plain groups.
const std::vector<double>& sides_of(const Contrast& contrast) {
    check_design(contrast);
    if (contrast.tested == 0) {
        refuse("tests the intercept");
    }
    if (!contrast.is_plain()) {
        refuse("has further columns, such as subjects or covariates");
    }
    const auto& is_case = contrast.design[contrast.tested];
    if (std::ranges::any_of(is_case, [](double value) { return value != 0 && value != 1; })) {
        refuse("tests a column with values other than 0 and 1");
    }
    if (std::ranges::min(is_case) == std::ranges::max(is_case)) {
        throw std::invalid_argument("A comparison needs at least one sample on each side.");
    }
    return is_case;
}

}  // namespace

TwoGroups two_groups(Contrast contrast) {
    const auto& is_case = sides_of(contrast);
    if (contrast.assay.kind != ValueKind::counts) {
        throw std::invalid_argument("Only counts of reads can be compared here.");
    }
    TwoGroups groups{.baseline_size = static_cast<std::size_t>(std::ranges::count(is_case, 0.0))};
    check_counts(contrast.assay.values);
    for (const double group : {0.0, 1.0}) {
        for (std::size_t j = 0; j < is_case.size(); ++j) {
            if (is_case[j] == group) {
                groups.counts.push_back(std::move(contrast.assay.values[j]));
            }
        }
    }
    return groups;
}

LogGroups log_groups(Contrast contrast) {
    contrast = baselines_first(std::move(contrast));
    const auto& is_case = sides_of(contrast);
    Logs logs = log_values(std::move(contrast.assay));
    LogGroups groups;
    for (std::size_t j = 0; j < logs.size(); ++j) {
        (is_case[j] == 0 ? groups.baseline : groups.cases).push_back(std::move(logs[j]));
    }
    return groups;
}

void check_pair(const TwoGroups& groups) {
    if (!groups.is_pair()) {
        throw std::invalid_argument("This method takes one sample on each side.");
    }
}

}  // namespace nof1
