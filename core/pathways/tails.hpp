#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace nof1 {

/// `drawn` items are taken from `all`, of which some are `marked`.
struct Urn {
    double all = 0;
    double marked = 0;
    double drawn = 0;
};

/// The log of the chance of drawing `hits` or more marked items from these urns together.
[[nodiscard]] double log_hypergeometric_tail(std::size_t hits, std::span<const Urn> urns);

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
