#pragma once

#include <span>

namespace nof1::mixture {

inline constexpr int max_iterations = 1000;  ///< `normalmixEM`'s `maxit`.

struct Component {
    double share, mean, sd;
};

/// The log of a component's share times its density, less the constant that all components have.
class LogTerm {
  public:
    explicit LogTerm(const Component& component);

    double operator()(double x) const { return peak_ - curvature_ * (x - mean_) * (x - mean_); }

  private:
    double mean_, peak_, curvature_;
};

struct Fit {
    Component low{0.5, 0.5, 1}, high{0.5, 3, 1};  ///< A fixed start, so that the fit needs no seed.
    int iterations = 0;
    bool settled = false;
};

/// Two normal components, fitted to sorted values from a fixed start. The means and the sds each get an expectation
/// step of their own, as in `normalmixEM` of mixtools.
/// @throws std::runtime_error when a component collapses or empties.
[[nodiscard]] Fit fit_components(std::span<const double> sorted);

}  // namespace nof1::mixture
