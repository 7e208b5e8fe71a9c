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
const char* next_call();  // returns the next call's name, or "" after the last
void start_clock();
void begin_answer();
void end_answer();

void put(const char* raw);
void put_number(long long number);
void put_text(const char* letters, unsigned long long size);
bool has_room();

bool is_switched_on(int number);
void tick(int site);
void add_scanned(int site, unsigned long long items);
void begin_record(int site);
void begin_value(const void* identity);
void end_value();
}
