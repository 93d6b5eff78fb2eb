#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/methods/method.hpp"

namespace nof1 {

struct Catalogue {
    std::vector<Method> methods;
    std::vector<std::string> reasons;  ///< The words for each `Reason`.

    /// Null for an id that has no row, such as that of a user's own method.
    [[nodiscard]] const Method* find(std::string_view id) const;
};

/// The one table of methods. Forms, flags, columns and charts follow from it.
[[nodiscard]] const Catalogue& catalogue();

/// Runs any row of the table. Bad input or a fit that fails comes back as the result's `failure`.
/// @throws std::bad_alloc, which says nothing about the data and so is not a result.
[[nodiscard]] MethodResult run_method(Task task, const Catalogue& table = catalogue());

}  // namespace nof1
