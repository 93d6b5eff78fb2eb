#include "core/methods/catalogue.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>
#include <utility>

#include "core/methods/low_counts.hpp"
#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

/// @throws std::invalid_argument when the table has no form that takes the task's contrast.
const Form& form_for(const Task& task, const Catalogue& table) {
    const Method* method = table.find(task.method);
    if (method == nullptr) {
        throw std::invalid_argument("There is no method called " + task.method + ".");
    }
    check_design(task.contrast);
    const bool pair = task.contrast.is_pair();
    const auto& form = pair ? method->pair : method->replicates;
    if (!form) {
        throw std::invalid_argument(method->name + " has no form for " + (pair ? "one pair." : "replicates."));
    }
    const ValueKind kind = task.contrast.assay.kind;
    if (std::ranges::find(form->values, kind) == form->values.end()) {
        throw std::invalid_argument(method->name + " does not take " +
                                    value_kind_words[static_cast<std::size_t>(kind)] +
                                    (kind == ValueKind::counts ? "." : " values."));
    }
    return *form;
}

}  // namespace

const Method* Catalogue::find(std::string_view id) const {
    const auto found = std::ranges::find(methods, id, &Method::id);
    return found == methods.end() ? nullptr : &*found;
}

const Catalogue& catalogue() {
    static const Catalogue table{
        .methods =
            {
                edger_row(),
                deseq_row(),
                deseq2_row(),
                degseq_row(),
                noiseq_row(),
                mixture_row(),
                ideg_row(),
                ensemble_row(),
                adaptive_row(),
                limma_row(),
                welch_row(),
                rank_product_row(),
            },
        .reasons =
            {
                "",
                "no reads in any sample",
                "too few reads for this method",
                "one sample's count is an outlier",
                "set aside before adjustment, for low counts",
                "the statistic is undefined for these counts",
                "seen on one side only",
                "not measured, or too faint",
            },
    };
    return table;
}

MethodResult run_method(Task task, const Catalogue& table) {
    try {
        const Form& form = form_for(task, table);
        const bool is_filtered =
            task.min_count > 0 && task.contrast.is_pair() && task.contrast.assay.kind == ValueKind::counts;
        return is_filtered ? run_on_expressed(form.run, std::move(task), !form.needs_low_counts)
                           : form.run(std::move(task));
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        MethodResult failed;
        failed.failure = error.what();
        return failed;
    }
}

}  // namespace nof1
