#include "core/methods/ideg/density.hpp"

#include <Eigen/QR>
#include <algorithm>
#include <cmath>

namespace nof1::ideg {
namespace {

constexpr int bins = Bins{}.size();
constexpr int freedom = 7;  ///< locfdr's `df`.

using Values = Eigen::Array<double, bins, 1>;
using Basis = Eigen::Matrix<double, bins, freedom + 1>;

Basis natural_splines() {
    const Values u = Values::LinSpaced(0, 1);
    const auto cubic = [&u](int knot) -> Values {
        const double place = static_cast<double>(knot) / freedom;
        return (u - place).max(0).cube() / (1 - place);
    };
    Basis basis;
    basis.col(0).setOnes();
    basis.col(1) = u;
    for (int knot = 0; knot < freedom - 1; ++knot) {
        basis.col(knot + 2) = cubic(knot) - cubic(freedom - 1);
    }
    return basis;
}

}  // namespace

Bins smooth_counts(const Bins& counts) {
    const Values y(counts.data());
    const Basis basis = natural_splines();
    const auto deviance = [&y](const Values& mean) { return 2 * (y * (y.max(1) / mean).log() - (y - mean)).sum(); };
    // The start and the stopping rule are those of R's `glm`.
    Values mean = y + 0.1;
    Values log_mean = mean.log();
    for (int iteration = 0; iteration < 25; ++iteration) {
        const double before = deviance(mean);
        const Values root = mean.sqrt();
        const Eigen::HouseholderQR<Basis> weighted(root.matrix().asDiagonal() * basis);
        log_mean = basis * weighted.solve((root * (log_mean + (y - mean) / mean)).matrix());
        mean = log_mean.exp().max(0x1p-52);
        if (const double after = deviance(mean); std::abs(after - before) < 1e-8 * (std::abs(after) + 0.1)) {
            break;
        }
    }
    Bins fitted{};
    std::ranges::copy(mean, fitted.begin());
    return fitted;
}

}  // namespace nof1::ideg
