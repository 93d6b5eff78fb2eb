#include "core/methods/rank_product.hpp"

#include <utility>

#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

MethodResult run(Task task) { return MethodResult(rank_product::test_groups(log_groups(std::move(task.contrast)))); }

}  // namespace

Method rank_product_row() {
    return {
        .id = "rankprod",
        .name = "Rank product",
        .citation = "Breitling and others (2004), FEBS Letters 573:83-92; Koziol (2010), FEBS Letters 584:941-944",
        .replicates = Form{.summary = "Finds features that rank among the largest changes in replicate after "
                                      "replicate, whatever their scale.",
                           .values = {ValueKind::abundance, ValueKind::log},
                           .run = run},
        .in_paper = false,
    };
}

}  // namespace nof1
