#include "core/assay/checks/pairing.hpp"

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
    // With no tie between partners this is 0.
    return before.cwiseProduct(after).sum() < 0.05 * before.norm() * after.norm();
}

}  // namespace nof1::checks
