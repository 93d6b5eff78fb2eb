#include "core/evaluation/split.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <stdexcept>
#include <string>

#include "core/numerics/random.hpp"

namespace nof1 {
namespace {

constexpr std::size_t fewest_in_reference = 2;  ///< Of each condition: the least that shows variation.
constexpr double prediction_share = 0.3;        ///< Most samples go to the reference, on which every score rests.

/// The baseline's samples, then the case's.
using Conditions = std::array<std::vector<std::uint32_t>, 2>;

Conditions shuffled_conditions(const std::vector<SplitSample>& samples, Random& random) {
    Conditions conditions;
    for (std::uint32_t i = 0; i < samples.size(); ++i) {
        conditions[samples[i].is_case ? 1 : 0].push_back(i);
    }
    for (auto& condition : conditions) {
        random.shuffle(std::span(condition));
    }
    return conditions;
}

class Pairing {
  public:
    Pairing(const std::vector<SplitSample>& samples, Conditions conditions)
        : samples_(samples), conditions_(std::move(conditions)), paired_(samples.size()) {
        for (const auto& sample : samples) {
            split_.sides.push_back(sample.side);
            for_reference_[sample.is_case ? 1 : 0] += sample.side == StudySide::prediction ? 0 : 1;
        }
    }

    /// Pairs free samples of which `undecided` (0, 1 or 2) have no side yet, until there are `wanted` pairs.
    void add_pairs(int undecided, bool same_subject, std::size_t wanted) {
        for (const auto a : conditions_[0]) {
            const auto b = std::ranges::find_if(conditions_[1], [&](std::uint32_t other) {
                return is_free(a) && is_free(other) && is_undecided(a) + is_undecided(other) == undecided &&
                       (!same_subject || (samples_[a].subject >= 0 && samples_[a].subject == samples_[other].subject));
            });
            if (b != conditions_[1].end() && split_.pairs.size() < wanted) {
                take(a);
                take(*b);
                split_.pairs.push_back({a, *b});
            }
        }
    }

    StudySplit finish() {
        if (split_.pairs.empty() || std::ranges::min(for_reference_) < fewest_in_reference) {
            throw std::invalid_argument(
                "Too few replicates: a study needs at least 2 samples of each condition in the reference set, and 1 "
                "more of each to predict from.");
        }
        std::ranges::replace(split_.sides, StudySide::undecided, StudySide::reference);
        std::ranges::sort(split_.pairs);
        return split_;
    }

  private:
    [[nodiscard]] int is_undecided(std::uint32_t i) const { return split_.sides[i] == StudySide::undecided ? 1 : 0; }

    [[nodiscard]] bool is_free(std::uint32_t i) const {
        const bool spare = for_reference_[samples_[i].is_case ? 1 : 0] > fewest_in_reference;
        return !paired_[i] &&
               (split_.sides[i] == StudySide::prediction || (split_.sides[i] == StudySide::undecided && spare));
    }

    void take(std::uint32_t i) {
        for_reference_[samples_[i].is_case ? 1 : 0] -= is_undecided(i);
        split_.sides[i] = StudySide::prediction;
        paired_[i] = true;
    }

    std::vector<SplitSample> samples_;
    Conditions conditions_;
    std::vector<bool> paired_;
    std::array<std::size_t, 2> for_reference_{};
    StudySplit split_;
};

}  // namespace

StudySplit split_samples(const std::vector<SplitSample>& samples, std::uint32_t seed) {
    Random random(seed);
    auto conditions = shuffled_conditions(samples, random);
    const auto smaller = static_cast<double>(std::min(conditions[0].size(), conditions[1].size()));
    const auto wanted = static_cast<std::size_t>(std::max(1.0, std::round(prediction_share * smaller)));

    Pairing pairing(samples, std::move(conditions));
    for (const bool same_subject : {true, false}) {
        pairing.add_pairs(0, same_subject, samples.size());
        pairing.add_pairs(1, same_subject, samples.size());
    }
    pairing.add_pairs(2, true, wanted);
    pairing.add_pairs(2, false, wanted);
    return pairing.finish();
}

Bootstrap draw_bootstrap(const std::vector<SplitSample>& samples, const StudySplit& split, std::uint32_t resamples,
                         std::uint32_t seed) {
    Random random(seed);
    auto conditions = shuffled_conditions(samples, random);
    for (auto& condition : conditions) {
        std::erase_if(condition, [&](std::uint32_t i) { return split.sides[i] != StudySide::prediction; });
    }
    Bootstrap bootstrap{.resamples = std::vector<std::vector<std::uint32_t>>(resamples)};
    std::map<SamplePair, std::uint32_t> positions;
    const auto position_of = [&](const SamplePair& pair) {
        const auto [entry, is_new] = positions.try_emplace(pair, static_cast<std::uint32_t>(positions.size()));
        if (is_new) {
            bootstrap.pairs.push_back(pair);
        }
        return entry->second;
    };
    std::ranges::for_each(split.pairs, position_of);
    const auto draw = [&](std::size_t condition) {
        return conditions[condition][random.below(conditions[condition].size())];
    };
    for (auto& resample : bootstrap.resamples) {
        while (resample.size() < split.pairs.size()) {
            resample.push_back(position_of({draw(0), draw(1)}));
        }
    }
    return bootstrap;
}

std::vector<SamplePair> draw_null_pairs(const std::vector<SplitSample>& samples, std::uint32_t wanted,
                                        std::uint32_t seed) {
    Random random(seed);
    const auto conditions = shuffled_conditions(samples, random);
    std::vector<SamplePair> pairs;
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        for (const auto& condition : conditions) {
            if (i + 1 < condition.size() && pairs.size() < wanted) {
                pairs.push_back({condition[i], condition[i + 1]});
            }
        }
    }
    return pairs;
}

}  // namespace nof1
