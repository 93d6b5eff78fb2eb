#include "core/calls/cohort.hpp"

#include "core/calls/recurrence.hpp"
#include "core/numerics/cluster.hpp"
#include "core/numerics/order.hpp"
#include "wasm/arrays.hpp"

using namespace emscripten;
using namespace nof1;
using wasm::declare_array;

EMSCRIPTEN_BINDINGS(cohort) {
    using cohort::Genes, cohort::PatientRatios, cohort::Results;
    value_object<Genes>("CohortGenes").field("rows", &Genes::rows).field("reads", &Genes::reads);
    value_object<PatientRatios>("PatientRatios").field("y", &PatientRatios::y).field("v", &PatientRatios::v);
    declare_array<PatientRatios>("PatientRatios[]");
    value_object<Results>("CohortHelp")
        .field("help", &Results::help)
        .field("response", &Results::response)
        .field("subgroups", &Results::subgroups);
    function("cohortGenes", +[](Assay& assay) { return cohort::choose_genes(std::move(assay)); });
    function(
        "patientRatios", +[](Assay& pair, const std::vector<std::uint32_t>& rows) {
            return cohort::patient_ratios(std::move(pair), rows);
        });
    function(
        "helpPatients", +[](const Genes& genes, const std::vector<PatientRatios>& patients) {
            return cohort::help_patients(genes, patients);
        });
    function("clusterOrder", &cluster_order);
}

EMSCRIPTEN_BINDINGS(recurrence) {
    value_object<SubjectSummary>("SubjectSummary")
        .field("tiers", &SubjectSummary::tiers)
        .field("change", &SubjectSummary::change);
    declare_array<SubjectSummary>("SubjectSummary[]");
    declare_array<std::vector<float>>("Float32Array[]");
    value_object<SharedChange>("SharedChange")
        .field("log2fc", &SharedChange::log2fc)
        .field("lower", &SharedChange::lower)
        .field("upper", &SharedChange::upper)
        .field("p", &SharedChange::p)
        .field("fdr", &SharedChange::fdr)
        .field("rank", &SharedChange::rank);
    function("testChanges", &test_changes);
    function("ascendingOrder", +[](const std::vector<double>& values) { return ascending_order(values); });
    function("sharedWays", &shared_ways);
    value_object<Recurrence>("Recurrence")
        .field("rose", &Recurrence::rose)
        .field("fell", &Recurrence::fell)
        .field("higher", &Recurrence::higher)
        .field("lower", &Recurrence::lower)
        .field("confidentHigher", &Recurrence::confident_higher)
        .field("confidentLower", &Recurrence::confident_lower)
        .field("privateTo", &Recurrence::private_to);
    function(
        "countRecurrence", +[](const std::vector<SubjectSummary>& subjects, const std::vector<std::int8_t>& ways) {
            return count_recurrence(subjects, ways);
        });
    function("medianChanges", &median_changes);
    function(
        "orderByRecurrence",
        +[](const Recurrence& recurrence, const std::vector<double>& median_change, const std::vector<double>& rank) {
            return order_by_recurrence(recurrence, median_change, rank);
        });
}
