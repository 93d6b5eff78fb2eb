#include "core/assay/simulate.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <stdexcept>
#include <string>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/random.hpp"

namespace nof1 {
namespace {

using Genes = std::vector<std::uint32_t>;

void require(bool holds, const std::string& rule) {
    if (!holds) {
        throw std::invalid_argument("A simulation needs " + rule + ".");
    }
}

void check(const SimulationOptions& options) {
    require(options.genes >= 1 && options.genes <= 250'000, "from 1 to 250,000 genes");
    require(options.replicates >= 1 && options.replicates <= 2500, "from 1 to 2,500 samples in each condition");
    require(options.genes * options.replicates <= 50'000'000, "at most 100 million counts in all");
    require(options.changed >= 0 && options.changed <= 0.6, "a share of changed genes from 0 to 0.6");
    require(options.bcv >= 0 && options.bcv <= 2, "a BCV from 0 to 2");
    require(options.effect > 0 && options.effect <= 10, "an effect above 0 and at most 10");
    require(options.depth >= 1 && options.depth <= 1e12, "a depth from 1 to 10^12 reads");
}

/// A lognormal factor with mean 1.
double factor(Random& random, double log_sd) { return std::exp(log_sd * (random.normal() - log_sd / 2)); }

void scale_to(std::vector<double>& values, double sum) {
    const double scale = sum / total(values);
    for (double& value : values) {
        value *= scale;
    }
}

/// As in a real library, abundance is lognormal, and a quarter of the genes are nearly silent.
std::vector<double> draw_means(Random& random, const SimulationOptions& options) {
    std::vector<double> means(options.genes);
    for (double& mean : means) {
        const double centre = random.uniform() < 0.25 ? -4.5 : 0;
        mean = std::exp(centre + 1.5 * random.normal());
    }
    scale_to(means, options.depth);
    return means;
}

/// Dispersion is higher at low counts, and varies between genes about as much as it does in yeast and cell lines.
std::vector<double> draw_dispersions(Random& random, std::span<const double> means, double bcv) {
    std::vector<double> dispersions(means.size());
    for (std::size_t g = 0; g < means.size(); ++g) {
        dispersions[g] = bcv * bcv * (1 + 3 / std::sqrt(means[g] + 1)) * factor(random, 0.6);
    }
    return dispersions;
}

std::vector<double> draw_changes(Random& random, const SimulationOptions& options) {
    std::vector<double> log2fc(options.genes);
    const auto changed = static_cast<std::size_t>(std::round(options.changed * static_cast<double>(options.genes)));
    for (std::size_t g = 0; g < changed; ++g) {
        // The tail is cut so that no one gene swallows its library.
        log2fc[g] = (g % 2 == 0 ? 1 : -1) * options.effect * std::exp(0.45 * std::min(random.normal(), 2.2));
    }
    random.shuffle(std::span(log2fc));
    return log2fc;
}

/// Sets of the sizes that pathways have. One in twenty is filled two thirds with rising genes, and one with falling.
void add_gene_sets(Random& random, Simulation& simulation) {
    constexpr std::size_t sets = 60;
    const auto& log2fc = simulation.log2fc;
    auto all = positions_where(log2fc.size(), [](auto) { return true; });
    for (std::size_t i = 0; i < sets; ++i) {
        const int wanted = i % 20 == 3 ? 1 : -static_cast<int>(i % 20 == 13);
        const std::size_t size = std::min(all.size(), wanted == 0 ? 20 + random.below(130) : 40 + random.below(60));
        auto moving = positions_where(log2fc.size(), [&](auto g) { return wanted * log2fc[g] > 0; });
        const std::size_t planted = moving.size() < 10 ? 0 : std::min(moving.size(), size * 2 / 3);
        Genes members;
        std::ranges::copy(random.choose(std::span(moving), planted), std::back_inserter(members));
        for (const auto g : random.choose(std::span(all), size)) {
            if (members.size() < size && std::ranges::find(members, g) == members.end()) {
                members.push_back(g);
            }
        }
        std::ranges::sort(members);
        simulation.gene_sets.push_back(std::move(members));
        simulation.gene_set_direction.push_back(static_cast<std::int8_t>(planted > 0 ? wanted : 0));
    }
}

/// Assigns well-expressed, unchanged genes to the subjects, so that no two share one until the genes run out.
std::vector<Genes> assign_private_genes(Random& random, std::vector<double> means, std::span<const double> log2fc,
                                        std::size_t subjects) {
    const auto level = means;
    const double cutoff = quantile_in_place(means, 0.7);
    auto eligible = positions_where(level.size(), [&](auto g) { return log2fc[g] == 0 && level[g] >= cutoff; });
    random.shuffle(std::span(eligible));
    const std::size_t each = std::min(eligible.size(), std::clamp<std::size_t>(eligible.size() / subjects, 1, 5));
    std::vector<Genes> by_subject(subjects);
    for (std::size_t i = 0; i < subjects * each; ++i) {
        by_subject[i / each].push_back(eligible[i % eligible.size()]);
    }
    for (auto& genes : by_subject) {
        std::ranges::sort(genes);
    }
    return by_subject;
}

/// Gives a subject its own baseline, most of the shared changes, and its private ones, which are 32- to 90-fold so
/// that one pair can show them.
void personalise(Random& random, const Genes& private_genes, std::vector<double>& means, std::vector<double>& log2fc) {
    const double strength = factor(random, 0.1);
    for (std::size_t g = 0; g < means.size(); ++g) {
        means[g] *= factor(random, 0.45);
        log2fc[g] *= random.uniform() < 0.85 ? strength : 0;
    }
    for (const auto g : private_genes) {
        const double size = random.uniform(5, 6.5);
        log2fc[g] = random.uniform() < 0.5 ? size : -size;
    }
}

Sample draw_sample(Random& random, std::vector<double> means, std::span<const double> dispersions, double depth) {
    scale_to(means, depth);
    for (std::size_t g = 0; g < means.size(); ++g) {
        const double noise = dispersions[g] > 1e-12 ? random.gamma(1 / dispersions[g]) * dispersions[g] : 1;
        means[g] = random.poisson(means[g] * noise);
    }
    return means;
}

/// The fainter a signal, the likelier that it is not picked up at all.
void to_intensities(Random& random, Sample& sample) {
    for (double& value : sample) {
        value = value > 10 * factor(random, 0.7) ? std::round(1000 * (value + random.uniform())) : missing;
    }
}

void spoil(Random& random, Fault fault, Sample& baseline, Sample& other) {
    if (fault == Fault::swapped) {
        baseline.swap(other);
    } else if (fault == Fault::background) {
        const double stray = 0.02 * total(other) / static_cast<double>(other.size());
        for (double& count : other) {
            count += random.poisson(stray * factor(random, 0.4));
        }
    } else if (fault == Fault::duplicates) {
        constexpr double copies = 40;
        for (double& count : other) {
            count = random.poisson(copies * random.poisson(count / copies));
        }
    }
}

}  // namespace

Simulation simulate(const SimulationOptions& options) {
    check(options);
    Random random(options.seed);
    const auto shared_means = draw_means(random, options);
    const auto dispersions = draw_dispersions(random, shared_means, options.bcv);
    const std::size_t pairs = options.replicates;
    Simulation simulation{.counts = Counts(2 * pairs), .log2fc = draw_changes(random, options)};
    add_gene_sets(random, simulation);
    if (options.cohort) {
        simulation.private_genes = assign_private_genes(random, shared_means, simulation.log2fc, pairs);
    }

    std::vector<double> depths(2 * pairs);
    std::ranges::generate(depths, [&] { return factor(random, 0.2); });
    scale_to(depths, options.depth * static_cast<double>(depths.size()));

    for (std::size_t j = 0; j < pairs; ++j) {
        auto means = shared_means;
        auto log2fc = simulation.log2fc;
        if (options.cohort) {
            personalise(random, simulation.private_genes[j], means, log2fc);
            simulation.changed_genes.push_back(positions_where(log2fc.size(), [&](auto g) { return log2fc[g] != 0; }));
        }
        simulation.counts[j] = draw_sample(random, means, dispersions, depths[j]);
        for (std::size_t g = 0; g < means.size(); ++g) {
            const double time = static_cast<double>(j) / static_cast<double>(std::max<std::size_t>(pairs - 1, 1));
            const double share = g % 2 == 0 ? std::max(1 - 1.5 * time, 0.0) : std::min(2 * time, 1.0);
            means[g] *= std::exp2(log2fc[g] * (options.series ? share : 1));
        }
        simulation.counts[pairs + j] = draw_sample(random, means, dispersions, depths[pairs + j]);
    }
    spoil(random, options.fault, simulation.counts[0], simulation.counts[pairs]);
    for (std::size_t j = 0; options.intensities && j < 2 * pairs; ++j) {
        to_intensities(random, simulation.counts[j]);
    }
    return simulation;
}

}  // namespace nof1
