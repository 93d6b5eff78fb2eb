#pragma once

#include <cstdint>
#include <vector>

#include "core/calls/calls.hpp"
#include "core/numerics/missing.hpp"

namespace nof1 {

/// For some genes, how many each two methods both call.
class Tally {
  public:
    explicit Tally(std::size_t methods) : methods_(methods), both_(methods * methods) {}

    void add(Voters calling, std::uint32_t genes);

    [[nodiscard]] std::size_t methods() const { return methods_; }
    [[nodiscard]] std::uint32_t genes() const { return genes_; }
    [[nodiscard]] std::uint32_t both(std::size_t a, std::size_t b) const { return both_[a * methods_ + b]; }

    /// 0 when neither calls anything.
    [[nodiscard]] double jaccard(std::size_t a, std::size_t b) const;

    /// The median Jaccard index over all pairs of `voters`; missing with fewer than two.
    [[nodiscard]] double concordance(Voters voters) const;

  private:
    std::size_t methods_;
    std::uint32_t genes_ = 0;
    std::vector<std::uint32_t> both_;
};

/// Matrices are methods by methods, row after row, and missing for a method that was not fitted.
struct Agreement {
    std::uint32_t genes = 0;
    std::vector<double> sizes;    ///< Each method's calls.
    std::vector<double> overlap;  ///< The share of the column's calls that the row makes too.
    std::vector<double> jaccard;
    std::vector<double> kappa;          ///< Cohen's.
    std::vector<double> method_median;  ///< Each method's median Jaccard index with the others.
    double concordance = missing;
};

[[nodiscard]] Agreement agreement(const Tally& tally, Voters fitted);

}  // namespace nof1
