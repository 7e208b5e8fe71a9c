// Calls solutions, as braces/wire.py describes. After a crash it still replies, with the last site.
#include "driver.h"

#include <algorithm>
#include <cmath>
#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <cxxabi.h>
#include <iostream>
#include <string>
#include <typeinfo>
#include <sys/stat.h>
#include <unistd.h>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#include <sys/resource.h>
#endif

namespace {
const int SITES = 4096, SHORT_LIST = 26, MAX_PROTECTED_BLOCKS = 20000;
const size_t MAX_VALUE_SIZE = 64000, MAX_TRACE_SIZE = 8000000, MAX_ANSWER_SIZE = 1 << 26, MAX_LEAKED_SIZE = 1 << 26;
const size_t SMALL_STACK = 8 << 20;

const char* const MEMORY_ERROR = "a memory error";

struct Stop {};

FILE* requests;
std::vector<std::string> lines;
std::vector<long> switches;
size_t next_index, value_start, room, written;
std::string answers, records, *out;
long long budget, left = 100000000, counts[SITES];  // static initializers tick too
int last_site, calls_left;
double began, ended;
char* stack_top;

#ifdef _WIN32
const char* const NO_INPUT = "NUL";
int next_byte(FILE* file) { return std::getc(file); }

double cpu_seconds() {  // `clock` is the wall clock here
    FILETIME unused, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    auto seconds = [](FILETIME time) { return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / 1e7; };
    return seconds(kernel) + seconds(user);
}
#else
sigjmp_buf next_request;
const char* const NO_INPUT = "/dev/null";
int next_byte(FILE* file) { return getc_unlocked(file); }
double cpu_seconds() { return double(std::clock()) / CLOCKS_PER_SEC; }
#endif

bool read_line(std::string& line) {
    line.clear();
    for (int letter; (letter = next_byte(requests)) != EOF; line += char(letter)) {
        if (letter == '\n') return true;
    }
    return false;
}

bool read_request() {
    std::string count;
    if (!read_line(count)) return false;
    lines.resize(std::stoi(count));
    for (std::string& line : lines) read_line(line);
    switches.clear();
    for (char* at = lines[0].data(); *at;) switches.push_back(std::strtol(at, &at, 10));
    return true;
}

// The first request is read before the solution's initializers run, since they may test switches.
bool has_request = (requests = fdopen(dup(0), "r"), std::freopen(NO_INPUT, "r", stdin), read_request());

void reply(const std::string& facts) {
    std::cout.flush();
    int used = SITES;
    while (used > 0 && !counts[used - 1]) used--;
    std::printf("\x1e{%s,\"seconds\":%.6f,\"steps\":%lld,\"site\":%d,\"counts\":[", facts.c_str(),
                ended - began, budget - left, last_site);
    for (int site = 0; site < used; site++) std::printf(site ? ",%lld" : "%lld", counts[site]);
    std::printf("]}%s\n", records.c_str());
    std::fflush(stdout);
}

void reply_with_error(const std::string& error, const std::string& detail, bool is_last) {
    ended = cpu_seconds();
    answers = "\"error\":\"" + error + "\",\"last\":" + (is_last ? "true" : "false") + ",\"detail\":";
    out = &answers, room = MAX_ANSWER_SIZE;
    kata::put_text(detail.data(), detail.size());
    reply(answers);
}

// A crash may come in the middle of a record, which is then dropped.
[[noreturn]] void die_of(const char* error, const char* detail) {
    if (out == &records) records.erase(records.rfind('\x1f'));
    reply_with_error(error, detail, true);
    _exit(0);
}

// Many candidate fixes fail a check, and a new process for each would take most of the search.
// Under AddressSanitizer, such a check comes before any damage to memory. No destructor runs.
[[noreturn]] void fail_check(const char* error, const char* detail) {
#ifndef _WIN32
    auto allocated = reinterpret_cast<size_t (*)()>(dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes"));
    if (!switches.empty() && !out && allocated && allocated() < MAX_LEAKED_SIZE) {
        reply_with_error(error, detail, false);
        siglongjmp(next_request, 1);
    }
#endif
    die_of(error, detail);
}

[[noreturn]] void die_of_signal(int number, const char* address) {
    if (number == SIGABRT) fail_check("a failed check", "");
    if (number == SIGFPE) fail_check("a division by zero", "");
    if (number == SIGILL) fail_check("a trap", "an array index out of bounds, or undefined behavior");
    if (kata::freed_memory.holds && kata::freed_memory.holds(address)) die_of(MEMORY_ERROR, "heap-use-after-free");
    if (address < stack_top && stack_top - address < (1 << 29)) die_of("overflow", "");
    die_of("a segmentation fault", "");
}

#ifdef _WIN32
LONG WINAPI on_exception(EXCEPTION_POINTERS* info) {
    switch (info->ExceptionRecord->ExceptionCode) {
        case EXCEPTION_STACK_OVERFLOW: die_of("overflow", "");
        case EXCEPTION_INT_DIVIDE_BY_ZERO: die_of_signal(SIGFPE, nullptr);
        case EXCEPTION_ILLEGAL_INSTRUCTION: die_of_signal(SIGILL, nullptr);
        case EXCEPTION_ACCESS_VIOLATION:
            die_of_signal(SIGSEGV, reinterpret_cast<char*>(info->ExceptionRecord->ExceptionInformation[1]));
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

void catch_signals() {
    ULONG spare_stack = 1 << 17;
    SetThreadStackGuarantee(&spare_stack);
    AddVectoredExceptionHandler(1, on_exception);
    std::signal(SIGABRT, [](int number) { die_of_signal(number, nullptr); });
}
#else
void on_signal(int number, siginfo_t* info, void*) {
    die_of_signal(number == SIGTRAP ? SIGILL : number, static_cast<char*>(info->si_addr));  // a trap, on Arm
}

void catch_signals() {
    static char spare_stack[1 << 17];
    stack_t stack = {};
    stack.ss_sp = spare_stack, stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = on_signal, action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP}) sigaction(number, &action, nullptr);
}
#endif

// A leftover thread would add its time to later calls, so the process is then replaced.
bool has_other_threads() {
    struct stat tasks;  // only Linux has this folder. It links to itself, its parent and each thread
    return stat("/proc/self/task", &tasks) == 0 && tasks.st_nlink > 3;
}

void serve() {
    next_index = 1;
    std::string mode = kata::next_line();
    left = budget = std::atoll(kata::next_line());
    kata::next_line();  // a fresh load is a new process
    int unit = std::atoi(kata::next_line());
    kata::next_line();
    calls_left = std::atoi(kata::next_line());
    kata::is_on = mode == "trace";
    answers = "\"value\":[\"l\"", records.clear(), written = 0, last_site = -1, out = nullptr;
    std::fill(counts, counts + SITES, 0);
    began = ended = cpu_seconds();
    try {
        if (calls_left) kata::units[unit]();
        reply(answers + (has_other_threads() ? "],\"threads\":true,\"last\":true" : "]"));
    } catch (const Stop&) {
        reply_with_error("stop", "", false);
    } catch (const std::bad_alloc&) {
        reply_with_error("memory", "", true);
    } catch (const std::exception& error) {
        std::string name = abi::__cxa_demangle(typeid(error).name(), nullptr, nullptr, nullptr);
        reply_with_error(name.substr(name.rfind(':') + 1), error.what(), false);
    } catch (...) {
        reply_with_error("a throw", "", false);
    }
}
}

namespace kata {
bool is_on;
FreedMemory freed_memory;

const char* next_line() { return lines[next_index++].c_str(); }

const char* next_text(unsigned long long& size) {
    std::string& line = lines[next_index++];
    size = 0;
    for (size_t at = 0; at < line.size(); at++) {
        bool is_escape = line[at] == '\\';
        line[size++] = is_escape ? std::stoi(line.substr(at + 1, 2), nullptr, 16) : line[at];
        if (is_escape) at += 2;
    }
    return line.c_str();
}

bool skip_null() { return lines[next_index] == "\\" && ++next_index; }

const char* next_call() {
    if (calls_left-- <= 0) return "";
    next_index += 3;  // the generated call knows the arguments, and which one is the answer
    return lines[next_index - 3].c_str();
}

void start_clock() {
    if (freed_memory.protect_next_blocks) freed_memory.protect_next_blocks(MAX_PROTECTED_BLOCKS);
    began = cpu_seconds();
}

void begin_answer() { ended = cpu_seconds(), out = &answers, room = MAX_ANSWER_SIZE, put(","); }
void end_answer() { out = nullptr; }
void put(const char* raw) { *out += raw; }
void put_number(long long number) { *out += std::to_string(number); }
bool has_room() { return out->size() < room; }
bool is_an_answer() { return out == &answers; }

void put_float(double number) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", number);
    put(std::isfinite(number) ? digits : std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity");
}

void put_text(const char* letters, unsigned long long size) {
    *out += '"';
    for (const char* at = letters; at < letters + size && has_room(); at++) {
        char escaped[8];
        if (static_cast<unsigned char>(*at) >= ' ' && *at != '"' && *at != '\\') *out += *at;
        else out->append(escaped, std::snprintf(escaped, sizeof escaped, "\\u%04x", *at));
    }
    *out += '"';
}

bool is_switched_on(int number) { return std::find(switches.begin(), switches.end(), number) != switches.end(); }

void tick(int site) {
    last_site = site;
    if (--left < 0 || written > MAX_TRACE_SIZE) {
        // Throwing from a very deep stack makes AddressSanitizer crash or report false errors.
        if (stack_top - static_cast<char*>(__builtin_frame_address(0)) > (1 << 24)) die_of("stop", "");
        throw Stop();
    }
    if (site < SITES) counts[site]++;
    if (is_on) begin_record(site);
}

void add_scanned(int site, unsigned long long items) {
    if (items > SHORT_LIST && site < SITES) counts[site] += items;
}

void begin_record(int site) { records += '\x1f' + std::to_string(site); }

void begin_value(const void* identity) {
    records += '\t' + std::to_string(reinterpret_cast<size_t>(identity)) + '\t';
    out = &records, value_start = records.size(), room = value_start + MAX_VALUE_SIZE;
}

void end_value() {
    written += records.size() - value_start;
    if (!has_room()) records.replace(value_start, std::string::npos, "null");
    out = nullptr;
}
}

#ifndef _WIN32
// AddressSanitizer calls this before it writes its report, which is slow.
extern "C" void __asan_on_error() {
    auto describe = reinterpret_cast<const char* (*)()>(dlsym(RTLD_DEFAULT, "__asan_get_report_description"));
    die_of(MEMORY_ERROR, describe ? describe() : "");
}
#endif

int main([[maybe_unused]] int argument_count, char**) {
    char top;
    stack_top = &top;
#ifdef __linux__  // the stack starts out large, and only here can it be made smaller
    rlimit stack;
    if (argument_count == 1 && getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur > SMALL_STACK) {
        stack.rlim_cur = SMALL_STACK;
        setrlimit(RLIMIT_STACK, &stack);
    }
#endif
#ifndef _WIN32
    if (sigsetjmp(next_request, 1)) has_request = read_request();
#endif
    catch_signals();
    for (; has_request; has_request = read_request()) serve();
    _exit(0);
}
