#pragma once

namespace nof1 {

/// ln of the chance that Student's t lies further from 0 than `t`. The degrees of freedom need not be whole.
[[nodiscard]] double log_two_sided_t(double t, double freedom);

/// The point that an F ratio passes with chance `tail`.
[[nodiscard]] double upper_f_quantile(double tail, double top_freedom, double bottom_freedom);

}  // namespace nof1
