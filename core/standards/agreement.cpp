#include "core/standards/agreement.hpp"

#include <bit>

#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

double kappa(const Tally& tally, std::size_t a, std::size_t b) {
    const double genes = tally.genes();
    const double size_a = tally.both(a, a);
    const double size_b = tally.both(b, b);
    const double disagreeing = size_a + size_b - 2.0 * tally.both(a, b);
    const double by_chance = (size_a * (genes - size_b) + size_b * (genes - size_a)) / genes;
    return 1 - disagreeing / by_chance;
}

}  // namespace

void Tally::add(Voters calling, std::uint32_t genes) {
    genes_ += genes;
    for (Voters rows = calling; rows != 0; rows &= rows - 1) {
        for (Voters columns = calling; columns != 0; columns &= columns - 1) {
            both_[std::countr_zero(rows) * methods_ + std::countr_zero(columns)] += genes;
        }
    }
}

double Tally::jaccard(std::size_t a, std::size_t b) const {
    const std::uint32_t either = both(a, a) + both(b, b) - both(a, b);
    return either == 0 ? 0 : static_cast<double>(both(a, b)) / either;
}

double Tally::concordance(Voters voters) const {
    std::vector<double> indices;
    for (std::size_t a = 0; a < methods_; ++a) {
        for (std::size_t b = a + 1; b < methods_; ++b) {
            if ((voters & voter(a)) != 0 && (voters & voter(b)) != 0) {
                indices.push_back(jaccard(a, b));
            }
        }
    }
    return median_in_place(indices);
}

Agreement agreement(const Tally& tally, Voters fitted) {
    const std::size_t methods = tally.methods();
    const std::vector<double> row(methods, missing);
    const std::vector<double> matrix(methods * methods, missing);
    Agreement result{tally.genes(), row, matrix, matrix, matrix, row, tally.concordance(fitted)};
    for (std::size_t a = 0; a < methods; ++a) {
        if ((fitted & voter(a)) == 0) {
            continue;
        }
        std::vector<double> with_others;
        for (std::size_t b = 0; b < methods; ++b) {
            if ((fitted & voter(b)) == 0) {
                continue;
            }
            result.overlap[a * methods + b] = static_cast<double>(tally.both(a, b)) / tally.both(b, b);
            result.jaccard[a * methods + b] = tally.jaccard(a, b);
            result.kappa[a * methods + b] = kappa(tally, a, b);
            if (a != b) {
                with_others.push_back(tally.jaccard(a, b));
            }
        }
        result.sizes[a] = tally.both(a, a);
        result.method_median[a] = median_in_place(with_others);
    }
    return result;
}

}  // namespace nof1
