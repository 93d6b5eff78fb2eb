#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/methods/catalogue.hpp"

namespace nof1 {

inline Contrast contrast_of(TwoGroups groups) {
    const std::vector<double> intercept(groups.samples(), 1);
    auto is_case = intercept;
    std::fill_n(is_case.begin(), groups.baseline_size, 0);
    return {.assay = {ValueKind::counts, std::move(groups.counts)}, .design = {intercept, is_case}};
}

inline Form form_of(const std::string& method, bool pair) {
    const Method& row = *catalogue().find(method);
    return (pair ? row.pair : row.replicates).value_or(Form{});
}

/// A task with one preset's options, and the results of any members.
inline Task task_for(const std::string& method, const Contrast& contrast, bool paper = false, std::uint32_t seed = 1) {
    Task task{.method = method, .contrast = contrast, .seed = seed};
    for (const auto& option : form_of(method, contrast.is_pair()).options) {
        task.options.push_back({option.name, paper ? option.paper : option.recommended});
    }
    for (const auto& member : catalogue().find(method)->members) {
        task.member_fdr.push_back(run_method(task_for(member, contrast, paper, seed)).fdr);
    }
    return task;
}

}  // namespace nof1
