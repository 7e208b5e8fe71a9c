// Numbers the nodes of a linked structure for nodes.h. It is compiled once, and not with each solution.
#include "driver.h"

#include <unordered_map>
#include <vector>

namespace {
std::vector<const void*> nodes, given_graph;
std::unordered_map<const void*, int> numbers;
}

namespace kata {
void begin_table(bool with_given_graph) {
    nodes.clear(), numbers.clear();
    if (with_given_graph) {
        for (const void* node : given_graph) number_of(node);
    }
}

int number_of(const void* node) {
    auto [entry, is_new] = numbers.emplace(node, nodes.size());
    if (is_new) nodes.push_back(node);
    return entry->second;
}

void* node_at(int number) {
    return number < 0 || number >= int(nodes.size()) ? nullptr : const_cast<void*>(nodes[number]);
}

void keep_as_given_graph() { given_graph = nodes; }
}
