#include "core/assay/contrast.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace nof1 {
namespace {

/// The first of the columns that those before it and the subjects explain, or else their number.
std::size_t first_dropped(const BlockedDesign& design) {
    LeastSquares solver(design);
    solver.weigh(std::vector<double>(design.rows(), 1));
    std::size_t column = 0;
    while (column < design.columns.size() && solver.keeps(column)) {
        ++column;
    }
    return column;
}

}  // namespace

BlockedDesign Contrast::blocked() const {
    BlockedDesign matrix{design, subjects};
    matrix.blocks.resize(assay.samples());
    std::rotate(matrix.columns.begin() + tested, matrix.columns.begin() + tested + 1, matrix.columns.end());
    return matrix;
}

void check_design(const Contrast& contrast) {
    const auto& design = contrast.design;
    for (const auto& column : design) {
        if (column.size() != contrast.assay.samples() ||
            !std::ranges::all_of(column, [](double value) { return std::isfinite(value); })) {
            throw std::invalid_argument("Each column of the design needs one number for each sample.");
        }
    }
    if (design.empty() || std::ranges::any_of(design.front(), [](double value) { return value != 1; })) {
        throw std::invalid_argument("The design's first column must be the intercept.");
    }
    const auto& subjects = contrast.subjects;
    if (!subjects.empty() &&
        (subjects.size() != contrast.assay.samples() || std::ranges::max(subjects) >= subjects.size())) {
        throw std::invalid_argument("Each sample needs one subject, and the subjects must be numbered from 0.");
    }
    if (contrast.tested >= design.size()) {
        throw std::invalid_argument("The tested column is not in the design.");
    }
}

BlockedDesign fittable_design(const Contrast& contrast) {
    check_design(contrast);
    BlockedDesign design = contrast.blocked();
    if (first_dropped(design) < design.columns.size()) {
        throw std::invalid_argument("The design's columns are confounded.");
    }
    if (design.coefficients() >= design.rows()) {
        throw std::invalid_argument("The design leaves no replicates to show the noise.");
    }
    return design;
}

Confounding find_confounding(const std::vector<std::vector<double>>& design,
                             const std::vector<std::uint32_t>& subjects) {
    check_design({.assay = {.values = std::vector<std::vector<double>>(design.empty() ? 0 : design.front().size())},
                  .design = design,
                  .tested = 0,
                  .subjects = subjects});
    const auto matrix_of = [&](const Confounding& parts) {
        BlockedDesign matrix{{design.front()}, parts.with_subjects ? subjects : std::vector<std::uint32_t>{}};
        matrix.blocks.resize(design.front().size());
        for (const auto column : parts.columns) {
            matrix.columns.push_back(design[column]);
        }
        return matrix;
    };
    Confounding found{std::vector<std::uint32_t>(design.size() - 1), !subjects.empty()};
    std::iota(found.columns.begin(), found.columns.end(), 1U);
    const std::size_t dropped = first_dropped(matrix_of(found));
    if (dropped == design.size()) {
        return {};
    }
    found.columns.resize(dropped);
    const auto keep_if_confounded = [&](const Confounding& fewer) {
        found = first_dropped(matrix_of(fewer)) == fewer.columns.size() ? fewer : found;
    };
    keep_if_confounded({found.columns, false});
    for (std::uint32_t column = 1; column < dropped; ++column) {
        Confounding fewer = found;
        std::erase(fewer.columns, column);
        keep_if_confounded(fewer);
    }
    return found;
}

}  // namespace nof1
