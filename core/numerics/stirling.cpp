#include "core/numerics/stirling.hpp"

namespace nof1::lanes {

Lanes shifted_stirling_remainder(Lanes x) {
    const auto& k = constants;
    // Γ(x + 8) = x (x + 1) ... (x + 7) Γ(x), with the factors paired from the two ends.
    const Lanes ends = x * (x + 7);
    const Lanes product = (ends * (ends + 6)) * ((ends + 10) * (ends + 12));
    const Lanes up = x + 8;
    const Lanes up4 = (up * up) * (up * up);
    return stirling_series(k.one / up) + (x - k.half) * log_quotient(up, x, both(8)) +
           log_quotient(up4 * up4, product) - 8;
}

}  // namespace nof1::lanes
