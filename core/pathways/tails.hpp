#pragma once

#include <cstddef>
#include <vector>

namespace nof1 {

/// The log of the chance of `hits` or more marked items among `drawn`, out of `all` of which `marked` are marked.
[[nodiscard]] double log_hypergeometric_tail(double hits, double drawn, double marked, double all);

/// The exact distribution of the signed-rank statistic, for samples without ties.
class SignedRankTails {
  public:
    /// From this size on, R uses the normal approximation.
    static constexpr std::size_t limit = 50;

    SignedRankTails();

    /// The chance of a sum of positive ranks at least `excess` from its expectation, on either side.
    [[nodiscard]] double two_sided(std::size_t size, double excess) const;

  private:
    std::vector<std::vector<double>> cumulative_;  ///< By size, then by sum.
};

}  // namespace nof1
