#pragma once

#include <cstddef>

#include "core/numerics/smooth.hpp"

namespace nof1::deseq {

/// A dispersion taken from the moments of a few samples comes out too small. This undoes that, for 2 to 15 samples,
/// as DESeq's `adjustScvForBias` does.
class BiasCorrection {
  public:
    explicit BiasCorrection(std::size_t samples);

    [[nodiscard]] double operator()(double dispersion) const;

  private:
    Spline curve_;
};

}  // namespace nof1::deseq
