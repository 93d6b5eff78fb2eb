#include "core/assay/sample_order.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/numerics/order.hpp"

namespace nof1 {

Contrast baselines_first(Contrast contrast) {
    check_design(contrast);
    const auto order = ascending_order(contrast.design[contrast.tested]);
    const auto arrange = [&order](auto& by_sample) {
        auto given = std::exchange(by_sample, {});
        std::ranges::transform(order, std::back_inserter(by_sample), [&](auto j) { return std::move(given[j]); });
    };
    arrange(contrast.assay.values);
    std::ranges::for_each(contrast.design, arrange);
    if (!contrast.subjects.empty()) {
        arrange(contrast.subjects);
    }
    return contrast;
}

}  // namespace nof1
