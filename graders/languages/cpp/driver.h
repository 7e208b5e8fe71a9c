// The interface of driver.cpp. It passes no containers, since only the solution's side is sanitized.
#pragma once

namespace kata {
extern void (*units[])();
extern bool is_on;

// Set by freed_memory.cpp, where that is linked in.
struct FreedMemory {
    void (*protect_next_blocks)(int count);
    bool (*holds)(const void* address);
};
extern FreedMemory freed_memory;

const char* next_line();
const char* next_text(unsigned long long& size);  // the next line, with its escapes decoded
bool skip_null();  // returns whether the next value is null, and if so moves past it
const char* next_call();  // returns the next call's name, or "" after the last
void start_clock();
void begin_answer();
void end_answer();

void put(const char* raw);
void put_number(long long number);
void put_float(double number);
void put_text(const char* letters, unsigned long long size);
bool has_room();
bool is_an_answer();  // whether the value being written is an answer, and not part of a trace

// The nodes of the structure that is being read or written, numbered from 0.
void begin_table(bool with_given_graph);
int number_of(const void* node);  // adds the node if it is new
void* node_at(int number);        // null if there is none
void keep_as_given_graph();

bool is_switched_on(int number);
void tick(int site);
void add_scanned(int site, unsigned long long items);
void begin_record(int site);
void begin_value(const void* identity);
void end_value();
}
