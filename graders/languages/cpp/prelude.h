// Included before every solution: LeetCode's headers, and templates that read and write values.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#include <cassert>
#else
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <climits>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __has_include(<format>)
#include <format>
#endif
#if __has_include(<print>)
#include <print>
#endif
#endif

#include "driver.h"
#include "nodes.h"

namespace kata {
inline void read(int& number) { number = std::atoi(next_line()); }
inline void read(long long& number) { number = std::atoll(next_line()); }
inline void read(double& number) { number = std::atof(next_line()); }
inline void read(bool& flag) { flag = *next_line() == '1'; }

inline void read(char& letter) {
    unsigned long long size;
    letter = *next_text(size);
}

template <class Text>
    requires std::is_same_v<Text, std::string> || std::is_same_v<Text, std::vector<char>>
void read(Text& text) {
    unsigned long long size;
    const char* letters = next_text(size);
    text = Text(letters, letters + size);
}

template <class T>
T next_value();

template <class T>
    requires(!std::is_same_v<T, char>)
void read(std::vector<T>& items) {
    items = std::vector<T>(std::atoi(next_line()));  // no spare capacity, which would hide a bad index
    for (auto&& item : items) item = next_value<T>();
}

template <class T>
void read(std::optional<T>& value) {
    if (!skip_null()) value = next_value<T>();
}

template <class Table>
    requires requires { typename Table::key_type; }
void read(Table& table) {
    for (int left = std::atoi(next_line()); left > 0; left--) {
        auto key = next_value<typename Table::key_type>();
        if constexpr (requires { typename Table::mapped_type; }) table[key] = next_value<typename Table::mapped_type>();
        else table.insert(key);
    }
}

template <class T>
T next_value() {
    T value{};
    read(value);
    return value;
}

// A queue, a stack and a heap keep their items in a protected member.
template <class Adaptor>
struct Exposed : Adaptor {
    static const auto& items(const Adaptor& adaptor) { return adaptor.*&Exposed::c; }
};

template <class T>
void write(const T& value, int depth);

template <class T>
void write_items(const char* opening, const T& items, int depth) {
    put(opening);
    for (const auto& item : items) {
        if (!has_room()) break;
        put(",");
        if constexpr (requires { typename T::mapped_type; }) {
            write(item.first, depth - 1), put(","), write(item.second, depth - 1);
        } else {
            write(item, depth - 1);
        }
    }
    put("]");
}

template <class T>
void write(const T& value, int depth) {
    if constexpr (std::is_same_v<T, bool> || requires { value.operator bool(), T(value).flip(); }) {
        put(value ? "true" : "false");
    } else if constexpr (std::is_same_v<T, char>) {
        value < ' ' ? put_number(value) : put_text(&value, 1);  // a flag, or a letter
    } else if constexpr (std::is_floating_point_v<T>) {
        put_float(value);
    } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        put_number(static_cast<long long>(value));
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
        put_text(value.data(), value.size());
    } else if constexpr (NodePointer<T>) {
        write_node(value);
    } else if constexpr (requires { value.has_value(); } || requires { value->kata_fields(); value == nullptr; }) {
        value && depth ? write(*value, depth - 1) : put("null");
    } else if constexpr (std::is_pointer_v<T> && requires { value->begin(); }) {
        value && depth ? write(*value, depth) : put("null");
    } else if constexpr (requires { typename T::container_type; }) {
        bool is_heap = requires { typename T::value_compare; };
        write_items(is_heap ? "[\"h\"" : "[\"l\"", Exposed<T>::items(value), depth);
    } else if constexpr (requires { std::begin(value) != std::end(value); }) {
        bool is_map = requires { typename T::mapped_type; }, is_set = requires { typename T::key_type; };
        depth ? write_items(is_map ? "[\"m\"" : is_set ? "[\"s\"" : "[\"l\"", value, depth) : put("null");
    } else if constexpr (requires { value.test(0), value.count(); }) {
        put("[\"s\"");
        for (std::size_t bit = 0; bit < value.size() && has_room(); bit++) {
            if (value[bit]) put(","), put_number(bit);
        }
        put("]");
    } else if constexpr (requires { value.kata_fields(); }) {
        write(value.kata_fields(), depth);
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        put("[\"o\"");
        if (depth) std::apply([=](const auto&... parts) { ((put(","), write(parts, depth - 1)), ...); }, value);
        put("]");
    } else {
        put("null");
    }
}

template <class T>
void answer(const T& value) { begin_answer(), write(value, 8), end_answer(); }

template <class T>
void count_scan(int site, const T& searched) {
    if constexpr (requires { searched.size(), searched.front(); } && !std::is_same_v<T, std::string>) {
        add_scanned(site, searched.size());
    }
}

// `(Snapshot{site}, a, b)` needs one template for each type, not one for each list of them.
struct Snapshot {
    Snapshot(int site) { begin_record(site); }

    template <class T>
    const Snapshot& operator,(const T& value) const {
        if constexpr (std::is_pointer_v<T> && !std::is_function_v<std::remove_pointer_t<T>>) begin_value(value);
        else begin_value(std::addressof(value));
        write(value, 4), end_value();
        return *this;
    }
};

template <class T>
struct Owned {
    T* pointer;
    T* operator->() { return pointer; }
    ~Owned() { delete pointer; }
};
}

using namespace std;
#define main kata_unused_main
