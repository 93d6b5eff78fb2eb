#include "core/assay/checks/pairing.hpp"

#include <algorithm>

namespace nof1::checks {

bool are_pairs_unalike(const LogProfiles& logs, const Labelling& labels) {
    const auto [baselines, cases] = pairs_of(labels);
    if (baselines.size() < 3 || logs.values.rows() < 200) {
        return false;
    }
    const auto own_part = [&](const std::vector<std::uint32_t>& samples) {
        Eigen::MatrixXf part = logs.values(Eigen::placeholders::all, samples);
        part.colwise() -= part.rowwise().mean().eval();
        part.rowwise() -= part.colwise().mean().eval();
        return part;
    };
    const Eigen::MatrixXf before = own_part(baselines);
    const Eigen::MatrixXf after = own_part(cases);
    const Eigen::MatrixXf likeness = after.colwise().normalized().transpose() * before;
    Eigen::Index found = 0;
    for (Eigen::Index pair = 0; pair < likeness.cols(); ++pair) {
        found += likeness(pair, pair) == likeness.col(pair).maxCoeff() ? 1 : 0;
    }
    // Among strangers the correlation is about 0, and one baseline finds its partner by chance, however many there are.
    return before.cwiseProduct(after).sum() < 0.05 * before.norm() * after.norm() ||
           3 * found < std::min<Eigen::Index>(likeness.cols(), 12);
}

}  // namespace nof1::checks
