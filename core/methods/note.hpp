#pragma once

#include <array>
#include <cstdint>

#include "core/numerics/missing.hpp"

namespace nof1 {

/// Something that a method assumed or fell back on. The report words it.
enum class NoteCode : std::uint8_t {
    assumed_bcv,               ///< The BCV, which is the value, was given and not measured.
    own_bcv,                   ///< The pair's own BCV, which is the value, was taken for its noise.
    duplicates_allowed,        ///< A library counts each molecule as often as the value, which was allowed for.
    background_allowed,        ///< A library has this many reads in every gene, which was allowed for.
    lopsided,                  ///< More noise was allowed on one side, whose sign is the value's.
    assumed_isogenic,          ///< The samples were taken to be genetically identical.
    too_few_genes,             ///< Too few genes to measure the noise; the value is the least BCV assumed.
    panel_used,                ///< Noise was learnt from a panel; the value is its number of samples.
    panel_too_shallow,         ///< The panel was ignored, for too few well-expressed genes.
    panel_too_alike,           ///< The panel was ignored, since its samples are like technical replicates.
    rounded_counts,            ///< Fractional counts were rounded.
    positive_count_factors,    ///< Every gene had a zero, so the size factors came from the positive counts alone.
    raw_counts,                ///< Counts were not normalised, so a difference in depth reads as change.
    unequal_depth,             ///< Depths that were not normalised differ enough to mislead; the value is their ratio.
    sampling_noise_only,       ///< The sampling of reads was the only noise allowed for.
    replicates_pooled,         ///< Each group's replicates were added up.
    pair_as_replicates,        ///< The two samples stood in for replicates of each other.
    variation_borrowed,        ///< A group of one sample was given the other group's dispersions.
    simulated_replicates,      ///< Noise came from technical replicates drawn at random from the pair.
    resampled,                 ///< The null distribution came from random resampling.
    local_trend,               ///< The parametric dispersion trend did not fit, so a local one was used.
    trend_unsettled,           ///< The dispersion trend of a pair had not converged.
    baseline_trend_unsettled,  ///< That of the baseline's samples had not.
    case_trend_unsettled,      ///< That of the case's samples had not.
    outliers_replaced,         ///< Outlying counts were replaced; the value is the number of genes.
    fit_unsettled,             ///< A fit was stopped before it converged; the value is the number of rounds.
    narrow_changed_component,  ///< A mixture's changed component came out narrower than its unchanged one.
    coarse_histogram,          ///< Extreme statistics left few bins for the bulk of the genes.
};

/// The word for each code, in order.
inline constexpr std::array note_code_words{
    "assumed-bcv",
    "own-bcv",
    "duplicates-allowed",
    "background-allowed",
    "lopsided",
    "assumed-isogenic",
    "too-few-genes",
    "panel-used",
    "panel-too-shallow",
    "panel-too-alike",
    "rounded-counts",
    "positive-count-factors",
    "raw-counts",
    "unequal-depth",
    "sampling-noise-only",
    "replicates-pooled",
    "pair-as-replicates",
    "variation-borrowed",
    "simulated-replicates",
    "resampled",
    "local-trend",
    "trend-unsettled",
    "baseline-trend-unsettled",
    "case-trend-unsettled",
    "outliers-replaced",
    "fit-unsettled",
    "narrow-changed-component",
    "coarse-histogram",
};
static_assert(note_code_words.size() == static_cast<std::size_t>(NoteCode::coarse_histogram) + 1);

struct Note {
    NoteCode code = NoteCode::assumed_bcv;
    double value = missing;
};

}  // namespace nof1
