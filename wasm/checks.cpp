#include "core/counts/checks.hpp"

#include <algorithm>
#include <array>

#include "wasm/arrays.hpp"

using namespace emscripten;
using namespace nof1;
using wasm::declare_array;

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(KindName);

constexpr std::array kind_names{"identical", "near-empty", "swapped-condition", "swapped-subject"};

KindName kind_name(const SampleFinding& finding) {
    return KindName(val(kind_names.at(static_cast<std::size_t>(finding.kind))));
}

void set_kind(SampleFinding& finding, const KindName& name) {
    finding.kind = static_cast<FindingKind>(std::ranges::find(kind_names, name.as<std::string>()) - kind_names.begin());
}

}  // namespace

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
    register_type<KindName>(R"("identical" | "near-empty" | "swapped-condition" | "swapped-subject")");
    value_object<SampleFinding>("SampleFinding")
        .field("kind", &kind_name, &set_kind)
        .field("samples", &SampleFinding::samples);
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
