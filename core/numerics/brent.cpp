#include "core/numerics/brent.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace nof1 {

// Boost's version starts from another point and stops by another rule, so it does not land where R does.
double brent_minimum(const std::function<double(double)>& f, double low, double high, double tolerance) {
    constexpr double golden = 2 - std::numbers::phi;
    struct Point {
        double x, value;
    };
    const double first = low + golden * (high - low);
    Point best{first, f(first)};
    Point second = best;
    Point third = best;
    double step = 0;
    double earlier_step = 0;
    while (true) {
        const double middle = (low + high) / 2;
        const double least = 0x1p-26 * std::abs(best.x) + tolerance / 3;
        if (std::abs(best.x - middle) <= 2 * least - (high - low) / 2) {
            return best.x;
        }
        bool parabolic = false;
        if (std::abs(earlier_step) > least) {
            const double r = (best.x - second.x) * (best.value - third.value);
            const double q = (best.x - third.x) * (best.value - second.value);
            const double jump = ((best.x - third.x) * q - (best.x - second.x) * r) / (2 * (r - q));
            const double target = best.x + jump;
            parabolic = std::abs(jump) < std::abs(earlier_step) / 2 && target > low && target < high;
            if (parabolic) {
                const bool near_an_end = target - low < 2 * least || high - target < 2 * least;
                const double inwards = best.x < middle ? least : -least;
                earlier_step = std::exchange(step, near_an_end ? inwards : jump);
            }
        }
        if (!parabolic) {
            earlier_step = (best.x < middle ? high : low) - best.x;
            step = golden * earlier_step;
        }
        const double x = best.x + (std::abs(step) >= least ? step : std::copysign(least, step));
        const Point next{x, f(x)};
        if (next.value <= best.value) {
            (x < best.x ? high : low) = best.x;
            third = std::exchange(second, std::exchange(best, next));
        } else {
            (x < best.x ? low : high) = x;
            if (next.value <= second.value || second.x == best.x) {
                third = std::exchange(second, next);
            } else if (next.value <= third.value || third.x == best.x || third.x == second.x) {
                third = next;
            }
        }
    }
}

}  // namespace nof1
