// What the standard library needs underneath it. The general forms of these bring in locales, printf and a
// large allocator, which together weigh as much as a rule set.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <new>

// The linker puts this after the stack and the data.
extern char heap_start __asm__("__heap_base");

namespace {

constexpr size_t page_bytes = 65536;
constexpr size_t largest_block = size_t{1} << 30;

/// Stands before each block. Blocks come in four sizes to each doubling, and a freed one waits for the next
/// request of its size, which suits a game that asks for the same things on every frame.
struct alignas(8) Header {
  Header* next_free;
  Header** list;
};

struct Heap {
  Header* free[4 * 32];
  size_t used;
};
constinit Heap heap{};

Header* new_block(size_t bytes) {
  char* block = &heap_start + heap.used;
  const uint64_t end = uint64_t{reinterpret_cast<uintptr_t>(block)} + bytes;
  const size_t pages = __builtin_wasm_memory_size(0);
  // Growing is slow, so it takes a mebibyte more than it needs.
  if (end / page_bytes >= pages && __builtin_wasm_memory_grow(0, end / page_bytes - pages + 16) == SIZE_MAX)
    __builtin_trap();
  heap.used += bytes;
  return reinterpret_cast<Header*>(block);
}

}  // namespace

void* operator new(size_t size) {
  if (size > largest_block) __builtin_trap();
  const size_t last = std::max<size_t>(size + sizeof(Header) - 1, 32);
  const int shift = std::bit_width(last) - 3;
  const size_t steps = (last >> shift) + 1;
  Header** list = &heap.free[4 * static_cast<size_t>(shift) + steps];
  Header* block = *list;
  if (block) {
    *list = block->next_free;
  } else {
    block = new_block(steps << shift);
    block->list = list;
  }
  return block + 1;
}

void operator delete(void* memory) noexcept {
  if (!memory) return;
  Header* block = static_cast<Header*>(memory) - 1;
  block->next_free = *block->list;
  *block->list = block;
}

void* operator new[](size_t size) { return operator new(size); }
void* operator new(size_t size, const std::nothrow_t& /*unused*/) noexcept { return operator new(size); }
void operator delete(void* memory, size_t /*size*/) noexcept { operator delete(memory); }
void operator delete[](void* memory) noexcept { operator delete(memory); }
void operator delete[](void* memory, size_t /*size*/) noexcept { operator delete(memory); }
// WebAssembly can read and write at any address.
void* operator new(size_t size, std::align_val_t /*unused*/) { return operator new(size); }
void operator delete(void* memory, std::align_val_t /*unused*/) noexcept { operator delete(memory); }
void operator delete(void* memory, size_t /*size*/, std::align_val_t /*unused*/) noexcept {
  operator delete(memory);
}

#define FROM_MATH(name) [[clang::import_module("Math"), clang::import_name(#name)]]
FROM_MATH(sin) double browser_sin(double angle);
FROM_MATH(cos) double browser_cos(double angle);
FROM_MATH(pow) double browser_pow(double base, double power);
FROM_MATH(hypot) double browser_hypot(double x, double y);

// Only pictures and sound use these, so it does not matter how a browser rounds them.
extern "C" {
double sin(double angle) { return browser_sin(angle); }
double cos(double angle) { return browser_cos(angle); }
double exp2(double power) { return browser_pow(2, power); }
float sinf(float angle) { return static_cast<float>(browser_sin(angle)); }
float cosf(float angle) { return static_cast<float>(browser_cos(angle)); }
float hypotf(float x, float y) { return static_cast<float>(browser_hypot(x, y)); }

void abort() { __builtin_trap(); }
}
