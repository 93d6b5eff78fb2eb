#pragma once

#include <cmath>

namespace nof1 {

/// A sum of logarithms that takes as few of them as overflow allows.
class LogProduct {
  public:
    void times(double factor) {
        product_ *= factor;
        if (product_ > 1e200 || product_ < 1e-200) {
            logs_ += std::log(product_);
            product_ = 1;
        }
    }

    [[nodiscard]] double log() const { return logs_ + std::log(product_); }

  private:
    double product_ = 1;
    double logs_ = 0;
};

}  // namespace nof1
