#include "core/numerics/random.hpp"

#include <algorithm>
#include <boost/random/binomial_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <cmath>

namespace nof1 {
namespace {

/// Past this many events the exact samplers lose their precision, and the normal limit has all of its own.
constexpr double huge = 1e12;

}  // namespace

double Random::normal() { return boost::random::normal_distribution<double>()(*this); }

// Marsaglia and Tsang (2000). Boost's gamma draws another stream in WebAssembly than natively.
double Random::gamma(double shape) {
    if (shape < 1) {
        const double larger = gamma(shape + 1);
        return larger * std::pow(uniform(), 1 / shape);
    }
    const double d = shape - 1.0 / 3;
    const double c = 1 / std::sqrt(9 * d);
    while (true) {
        const double z = normal();
        const double root = 1 + c * z;
        const double v = root * root * root;
        const double u = uniform();
        if (v > 0 && (u < 1 - 0.0331 * z * z * z * z || std::log(u) < z * z / 2 + d * (1 - v + std::log(v)))) {
            return d * v;
        }
    }
}

double Random::poisson(double mean) {
    if (mean > huge) {
        return std::round(mean + std::sqrt(mean) * normal());
    }
    return mean > 0 ? static_cast<double>(boost::random::poisson_distribution<std::int64_t>(mean)(*this)) : 0;
}

double Random::binomial(double trials, double chance) {
    if (chance <= 0 || chance >= 1 || trials <= 0) {
        return chance >= 1 ? trials : 0;
    }
    if (trials > huge) {
        // Either the normal limit holds, or the rarer outcome is so rare that the Poisson one does.
        const double rarer = trials * std::min(chance, 1 - chance);
        const double events =
            rarer > 1e6 ? std::round(rarer + std::sqrt(trials * chance * (1 - chance)) * normal()) : poisson(rarer);
        return chance <= 0.5 ? events : trials - events;
    }
    return static_cast<double>(
        boost::random::binomial_distribution<std::int64_t>(static_cast<std::int64_t>(trials), chance)(*this));
}

}  // namespace nof1
