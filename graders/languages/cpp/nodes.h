// Builds and writes trees, graphs and linked lists, as the tables of graders/linked.py. The node class may
// be the file's own, so it is known only by its members.
#pragma once

namespace kata {
template <class T>
concept TreeShaped = requires(T node) { node.left->val, node.right->val; };
template <class T>
concept GraphShaped = requires(T node) { node.neighbors.front()->val; };
template <class T>
concept Linked = TreeShaped<T> || GraphShaped<T> || requires(T node) { node.next->val; };
template <class T>
concept NodePointer = std::is_pointer_v<T> && Linked<std::remove_pointer_t<T>> && requires(T node) { +node->val; };

template <class T>
T* read_link() {
    return static_cast<T*>(node_at(std::atoi(next_line())));
}

template <Linked T>
void read(T*& root) {
    int size = std::atoi(next_line());
    begin_table(false);
    for (int i = 0; i < size; i++) {
        T* node;
        if constexpr (std::is_constructible_v<T, int>) node = new T(0);
        else if constexpr (std::is_default_constructible_v<T>) node = new T();
        else if constexpr (TreeShaped<T>) node = new T(0, nullptr, nullptr);
        else node = new T(0, {});
        node->val = std::atoi(next_line());
        number_of(node);
    }
    for (int i = 0; i < size; i++) {
        T* node = static_cast<T*>(node_at(i));
        int links = std::atoi(next_line());
        if constexpr (TreeShaped<T>) node->left = read_link<T>(), node->right = read_link<T>();
        else if constexpr (!GraphShaped<T>) node->next = read_link<T>();
        else while (links--) node->neighbors.push_back(read_link<T>());
    }
    root = static_cast<T*>(node_at(0));
    if (GraphShaped<T>) keep_as_given_graph();
}

inline void write_link(const void* node) { put(","), node ? put_number(number_of(node)) : put("null"); }

template <class T>
void write_table(const T* root) {
    begin_table(GraphShaped<T>);
    put("[\"n\""), write_link(root);
    for (int i = 0; const T* node = static_cast<T*>(node_at(i)); i++) {
        put(",["), put_number(node->val);
        if constexpr (TreeShaped<T>) write_link(node->left), write_link(node->right);
        else if constexpr (!GraphShaped<T>) write_link(node->next);
        else for (const T* neighbor : node->neighbors) write_link(neighbor);
        put("]");
    }
    put("]");
}

template <class T>
void write_node(const T* node) {
    if (!node) put("null");
    else if (is_an_answer()) write_table(node);
    else put("[\"o\","), put_number(node->val), put("]");
}
}
