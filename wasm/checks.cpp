#include "core/assay/checks.hpp"

#include "core/assay/checks/amounts.hpp"
#include "core/assay/technical.hpp"
#include "wasm/arrays.hpp"
#include "wasm/words.hpp"

using namespace emscripten;
using namespace nof1;
using wasm::declare_array;

EMSCRIPTEN_BINDINGS(checks) {
    value_object<SampleProfile>("SampleProfile")
        .field("total", &SampleProfile::total)
        .field("detected", &SampleProfile::detected)
        .field("fingerprint", &SampleProfile::fingerprint)
        .field("counts", &SampleProfile::counts)
        .field("copies", &SampleProfile::copies)
        .field("background", &SampleProfile::background)
        .field("xistReads", &SampleProfile::xist_reads)
        .field("yReads", &SampleProfile::y_reads);
    declare_array<SampleProfile>("SampleProfile[]");
    value_object<SampleQuery>("SampleQuery")
        .field("profiles", &SampleQuery::profiles)
        .field("group", &SampleQuery::group)
        .field("subject", &SampleQuery::subject)
        .field("areReads", &SampleQuery::are_reads);
    value_object<SampleFinding> finding("SampleFinding");
    wasm::word_field<&SampleFinding::kind, finding_kind_words>(finding, "kind");
    finding.field("samples", &SampleFinding::samples).field("value", &SampleFinding::value);
    declare_array<SampleFinding>("SampleFinding[]");
    value_object<SampleChecks> checks("SampleChecks");
    wasm::word_list_field<&SampleChecks::sought, finding_kind_words>(checks, "sought");
    checks.field("correlation", &SampleChecks::correlation)
        .field("sizes", &SampleChecks::sizes)
        .field("pc1", &SampleChecks::pc1)
        .field("pc2", &SampleChecks::pc2)
        .field("explained", &SampleChecks::explained)
        .field("findings", &SampleChecks::findings)
        .field("pairsUnalike", &SampleChecks::pairs_unalike)
        .field("differentSubjects", &SampleChecks::different_subjects);
    value_object<CheckBasis> basis("CheckBasis");
    wasm::declared_word_field<&CheckBasis::kind, value_kind_words>(basis, "kind");
    basis.field("genes", &CheckBasis::genes).field("typical", &CheckBasis::typical).field("scale", &CheckBasis::scale);
    value_object<SexGenes>("SexGenes").field("xist", &SexGenes::xist).field("y", &SexGenes::y);
    function(
        "checkBasis", +[](const Assay& assay) {
            return assay.kind == ValueKind::counts ? check_basis(assay.values) : nof1::checks::basis_of_amounts(assay);
        });
    function(
        "profileSample", +[](const Sample& sample, const CheckBasis& basis, const SexGenes& sex_genes) {
            return profile_sample(sample, basis, sex_genes);
        });
    function("bestExpressed", &best_expressed);
    function("sameLibraries", &same_libraries);
    function("checkSamples", &check_samples);
}
