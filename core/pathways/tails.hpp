#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nof1 {

/// Of `all` the items in an urn, some are `marked`.
struct Urn {
    double all = 0;
    double marked = 0;
};

/// Draws from several urns together. It remembers each urn's distributions, which many gene sets share.
class HypergeometricTails {
  public:
    explicit HypergeometricTails(std::span<const Urn> urns) : urns_(urns), known_(urns.size()) {}

    /// The log of the chance of `hits` or more marked items, when this many are `drawn` from each urn.
    [[nodiscard]] double log_upper(std::size_t hits, std::span<const std::uint32_t> drawn);

  private:
    /// By the number of hits.
    struct Distribution {
        std::vector<double> mass, at_least;
    };
    const Distribution& distribution(std::size_t urn, std::size_t drawn);

    std::span<const Urn> urns_;
    std::vector<std::vector<Distribution>> known_;  ///< By urn, and by the number drawn.
};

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
