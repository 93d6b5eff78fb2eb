#include "core/assay/checks.hpp"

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
        .field("counts", &SampleProfile::counts);
    declare_array<SampleProfile>("SampleProfile[]");
    value_object<SampleQuery>("SampleQuery")
        .field("profiles", &SampleQuery::profiles)
        .field("group", &SampleQuery::group)
        .field("subject", &SampleQuery::subject);
    value_object<SampleFinding> finding("SampleFinding");
    static constexpr std::array kinds{"identical", "near-empty", "swapped-condition", "swapped-subject"};
    wasm::word_field<&SampleFinding::kind, kinds>(finding, "kind");
    finding.field("samples", &SampleFinding::samples);
    declare_array<SampleFinding>("SampleFinding[]");
    value_object<SampleChecks>("SampleChecks")
        .field("correlation", &SampleChecks::correlation)
        .field("pc1", &SampleChecks::pc1)
        .field("pc2", &SampleChecks::pc2)
        .field("explained", &SampleChecks::explained)
        .field("findings", &SampleChecks::findings)
        .field("differentSubjects", &SampleChecks::different_subjects);
    function("informativeGenes", &informative_genes);
    function(
        "profileSample",
        +[](const Sample& sample, const std::vector<std::uint32_t>& genes) { return profile_sample(sample, genes); });
    function("checkSamples", &check_samples);
}
