#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace nof1 {

/// Why a gene has a missing value. The words for each are in the catalogue, in this order.
enum class Reason : std::uint8_t { none, no_reads, too_few_reads, count_outlier, filtered, undefined };

struct Column {
    std::string name;
    std::vector<double> values;
};

struct Estimate {
    std::string name;
    double value = 0;
};

/// What every method returns. Vectors have one entry per gene, in input order.
struct MethodResult {
    std::vector<double> log2fc;  ///< Positive when higher in the case.
    std::vector<double> p;
    std::vector<double> fdr;  ///< A gene is called when this is strictly below the cut.
    /// 1 is the strongest evidence; ties share their mean rank and untested genes tie for last. It keeps genes apart
    /// where p underflows or a probability saturates.
    std::vector<double> rank;
    std::vector<Reason> reason;       ///< `none` exactly where log2fc, p and fdr are all present.
    std::vector<Column> columns;      ///< The method's own statistics, such as z.
    std::vector<Estimate> estimates;  ///< What it fitted for the comparison as a whole.
    std::vector<std::string> notes;   ///< What it assumed or fell back on, in sentences for the user.
    std::string failure;              ///< Why it could not be fitted; all else is then empty.
};

}  // namespace nof1
