#include "core/methods/task.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace nof1 {

const std::string& Task::option(const std::string& name) const {
    const auto found = std::ranges::find(options, name, &OptionValue::name);
    if (found == options.end()) {
        throw std::invalid_argument(method + " needs the option " + name + ".");
    }
    return found->value;
}

std::uint64_t Task::seed_for(const TwoGroups& groups) const {
    // Our own hash, because library hashes differ between 32-bit WebAssembly and native builds.
    std::uint64_t hash = seed;
    const auto mix = [&hash](std::uint64_t word) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    };
    mix(groups.baseline_size);
    for (const char letter : method) {
        mix(static_cast<unsigned char>(letter));
    }
    for (const auto& sample : groups.counts) {
        for (const double count : sample) {
            mix(std::bit_cast<std::uint64_t>(count + 0.0));
        }
    }
    return hash;
}

}  // namespace nof1
