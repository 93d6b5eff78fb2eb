#include "core/methods/catalogue.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>

#include "core/methods/adaptive.hpp"
#include "core/methods/degseq.hpp"
#include "core/methods/deseq.hpp"
#include "core/methods/deseq2.hpp"
#include "core/methods/edger.hpp"
#include "core/methods/ensemble.hpp"
#include "core/methods/ideg.hpp"
#include "core/methods/mixture.hpp"
#include "core/methods/noiseq.hpp"

namespace nof1 {

const Catalogue& catalogue() {
    static const Catalogue table{
        .methods =
            {
                edger::row(),
                deseq::row(),
                deseq2::row(),
                degseq::row(),
                noiseq::row(),
                mixture::row(),
                ideg::row(),
                ensemble::row(),
                adaptive::row(),
            },
        .reasons =
            {
                "",
                "no reads in any sample",
                "too few reads for this method",
                "one sample's count is an outlier",
                "set aside before adjustment, for low counts",
                "the statistic is undefined for these counts",
            },
    };
    return table;
}

MethodResult run_method(const Task& task) {
    try {
        const auto& methods = catalogue().methods;
        const auto method = std::ranges::find(methods, task.method, &Method::id);
        if (method == methods.end()) {
            throw std::invalid_argument("There is no method called " + task.method + ".");
        }
        check_comparison(task.comparison);
        const bool pair = task.comparison.is_pair();
        const auto& form = pair ? method->pair : method->replicates;
        if (!form) {
            throw std::invalid_argument(method->name + " has no form for " + (pair ? "one pair." : "replicates."));
        }
        return form->run(task);
    } catch (const std::bad_alloc&) {
        return {.failure = "There was not enough memory."};
    } catch (const std::exception& error) {
        return {.failure = error.what()};
    }
}

}  // namespace nof1
