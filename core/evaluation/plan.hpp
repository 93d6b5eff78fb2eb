#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/standards/search.hpp"

namespace nof1 {

/// A single-subject method to be judged.
struct JudgedMethod {
    std::string method;
    std::vector<std::string> members;
};

struct Standard {
    /// A replicated method's id, or `intersection`, `majority`, `union`, `at-least-K` or `truth`.
    std::string name;
    Voters voters = 0;     ///< Whose calls make it.
    Voters searchers = 0;  ///< Whose calls chose its region; none when it covers all genes.
    bool reached = true;   ///< Whether that search reached its target.
    std::vector<Step> parts;
    std::uint32_t genes = 0;
    std::uint32_t changed = 0;
    Labels labels;
};

/// One method against one standard, to be scored on every pair.
struct Trial {
    std::string method;
    std::string without;  ///< The member that is left out of it, because that member made the standard.
    std::uint32_t standard = 0;
    bool self_judged = false;
    bool pairwise_only = false;  ///< Not part of all-against-one.
};

/// Two trials on one standard that neither method helped to make. Only such areas can be compared.
struct PairwiseComparison {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
};

struct Plan {
    std::vector<Standard> standards;
    std::vector<Trial> trials;
    std::vector<PairwiseComparison> comparisons;
};

struct PlanOptions {
    SearchOptions search;
    bool in_region = false;     ///< Judge inside the search's region, not on all genes.
    bool self_judging = false;  ///< For teaching: also judge each method by its own replicated form.
    Labels truth;               ///< Empty when unknown. Pairwise comparisons use it in place of a vote.
};

/// All-against-one (Rachid Zaim and others 2019). A method is never judged by its own replicated form, by a vote that
/// counts it, or in a region that it helped to choose.
[[nodiscard]] Plan plan_trials(const Reference& reference, const std::vector<JudgedMethod>& methods,
                               const PlanOptions& options);

}  // namespace nof1
