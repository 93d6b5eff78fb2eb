#include "core/methods/noiseq/density.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "core/assay/counts.hpp"
#include "core/numerics/normal.hpp"
#include "core/numerics/order.hpp"

namespace nof1::noiseq {
namespace {

/// Values at equally spaced nodes, joined by straight lines.
class Grid {
  public:
    Grid(double low, double high, std::size_t nodes)
        : values(nodes), low_(low), step_((high - low) / static_cast<double>(nodes - 1)) {}

    [[nodiscard]] double step() const { return step_; }
    [[nodiscard]] double node(std::size_t i) const { return low_ + step_ * static_cast<double>(i); }

    [[nodiscard]] double at(double x) const {
        const auto [i, fraction] = locate(x);
        return values[i] * (1 - fraction) + values[i + 1] * fraction;
    }

    void deposit(double x, double mass) {
        const auto [i, fraction] = locate(x);
        values[i] += mass * (1 - fraction);
        values[i + 1] += mass * fraction;
    }

    std::vector<double> values;

  private:
    [[nodiscard]] std::pair<std::size_t, double> locate(double x) const {
        const double position = step_ > 0 ? (x - low_) / step_ : 0;
        const auto i = std::min(static_cast<std::size_t>(position), values.size() - 2);
        return {i, std::min(position - static_cast<double>(i), 1.0)};
    }

    double low_, step_;
};

/// 1.5 times R's `bw.nrd0`, with its fallbacks for a sample that does not vary.
double bandwidth(std::span<double> sample) {
    const auto n = static_cast<double>(sample.size());
    const double first = std::abs(sample.front());
    const double mean = total(sample) / n;
    double squares = 0;
    for (const double value : sample) {
        squares += (value - mean) * (value - mean);
    }
    const double sd = std::sqrt(squares / (n - 1));
    const double upper = quantile_in_place(sample, 0.75);
    const double quartiles = (upper - quantile_in_place(sample, 0.25)) / 1.34;
    const auto scales = {std::min(sd, quartiles), sd, first, 1.0};
    return 1.5 * 0.9 * *std::ranges::find_if(scales, [](double scale) { return scale > 0; }) * std::pow(n, -0.2);
}

/// Convolves with a normal kernel whose standard deviation is `width` nodes. Past 8.5 of those it is lost in rounding.
std::vector<double> smooth(std::span<const double> mass, double width) {
    const auto reach = static_cast<std::size_t>(std::min(8.5 * width + 1, static_cast<double>(mass.size())));
    std::vector<double> kernel(2 * reach + 1);
    for (std::size_t j = 0; j < kernel.size(); ++j) {
        kernel[j] = normal_density((static_cast<double>(j) - static_cast<double>(reach)) / width);
    }
    std::vector<double> padded(mass.size() + 2 * reach);
    for (std::size_t i = 0; i < mass.size(); ++i) {
        if (const double weight = mass[i]; weight > 0) {
            for (std::size_t j = 0; j < kernel.size(); ++j) {
                padded[i + j] += weight * kernel[j];
            }
        }
    }
    const auto inner = std::span(padded).subspan(reach, mass.size());
    return {inner.begin(), inner.end()};
}

}  // namespace

std::vector<double> density(std::vector<double> sample, double low, double high, std::span<const double> at) {
    const double h = bandwidth(sample);
    Grid fine(low - 4 * h, high + 4 * h, 8192);
    const double mass = 1 / (static_cast<double>(sample.size()) * h);
    for (const double value : sample) {
        fine.deposit(value, mass);
    }
    fine.values = smooth(fine.values, h / fine.step());
    Grid coarse(low, high, 5000);
    for (std::size_t i = 0; i < coarse.values.size(); ++i) {
        coarse.values[i] = fine.at(coarse.node(i));
    }
    std::vector<double> densities(at.size());
    std::ranges::transform(at, densities.begin(), [&](double x) { return coarse.at(x); });
    return densities;
}

}  // namespace nof1::noiseq
