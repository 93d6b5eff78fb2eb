#include "core/pathways/overlap.hpp"

#include <algorithm>
#include <stdexcept>

namespace nof1 {

std::vector<std::int32_t> fold_sets(const SetQuery& query, std::span<const std::uint32_t> order,
                                    std::span<const std::int8_t> direction) {
    const std::size_t sets = query.sets.size();
    if (direction.size() != sets || (!query.collection.empty() && query.collection.size() != sets) ||
        std::ranges::any_of(order, [sets](auto set) { return set >= sets; })) {
        throw std::invalid_argument("The order and the directions are not of these gene sets.");
    }
    struct Head {
        std::uint32_t set;
        std::size_t size;
    };
    std::vector<Head> heads;
    std::vector<std::vector<std::size_t>> heads_of_gene(query.measured.size());
    std::vector<std::int32_t> under(sets, -1);
    for (const auto set : order) {
        const auto members = measured_members(query, query.sets[set]);
        std::vector<std::size_t> shared(heads.size());
        for (const auto g : members) {
            for (const auto head : heads_of_gene[g]) {
                ++shared[head];
            }
        }
        for (std::size_t i = 0; i < heads.size() && under[set] < 0; ++i) {
            const auto [other, size] = heads[i];
            const bool is_alike = direction[other] == direction[set] &&
                                  (query.collection.empty() || query.collection[other] == query.collection[set]);
            if (is_alike && shared[i] > 0 && 4 * shared[i] >= 3 * std::min(size, members.size())) {
                under[set] = static_cast<std::int32_t>(other);
            }
        }
        if (under[set] < 0) {
            for (const auto g : members) {
                heads_of_gene[g].push_back(heads.size());
            }
            heads.push_back({set, members.size()});
        }
    }
    return under;
}

}  // namespace nof1
