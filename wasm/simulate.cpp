#include "core/assay/simulate.hpp"

#include <array>

#include "wasm/arrays.hpp"
#include "wasm/words.hpp"

using namespace emscripten;
using namespace nof1;

EMSCRIPTEN_BINDINGS(simulate) {
    value_object<SimulationOptions> options("SimulationOptions");
    static constexpr std::array faults{"none", "swapped", "background", "duplicates"};
    wasm::word_field<&SimulationOptions::fault, faults>(options, "fault");
    options.field("genes", &SimulationOptions::genes)
        .field("replicates", &SimulationOptions::replicates)
        .field("cohort", &SimulationOptions::cohort)
        .field("changed", &SimulationOptions::changed)
        .field("bcv", &SimulationOptions::bcv)
        .field("effect", &SimulationOptions::effect)
        .field("depth", &SimulationOptions::depth)
        .field("intensities", &SimulationOptions::intensities)
        .field("series", &SimulationOptions::series)
        .field("seed", &SimulationOptions::seed);
    value_object<Simulation>("Simulation")
        .field("counts", &Simulation::counts)
        .field("log2fc", &Simulation::log2fc)
        .field("privateGenes", &Simulation::private_genes)
        .field("changedGenes", &Simulation::changed_genes)
        .field("geneSets", &Simulation::gene_sets)
        .field("geneSetDirection", &Simulation::gene_set_direction);
    function("simulate", &simulate);
}
