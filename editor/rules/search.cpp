#include "editor/rules/search.hpp"

#include <chrono>

#include "editor/rules/tools.hpp"

namespace skerry {
namespace {

int64_t now_ns() {
  using namespace std::chrono;
  return duration_cast<nanoseconds>(steady_clock::now().time_since_epoch()).count();
}

}  // namespace

Budget::Budget(double seconds, const std::atomic<bool>* cancel) : cancel_(cancel) {
  constexpr double a_year = 365 * 24 * 3600;
  deadline_ns_ = now_ns() + static_cast<int64_t>((seconds > 0 ? std::min(seconds, a_year) : 0) * 1e9);
}

bool Budget::spent() const { return cancelled() || now_ns() >= deadline_ns_; }

int64_t Budget::seconds_left() const {
  return ceil_div<int64_t>(std::max<int64_t>(deadline_ns_ - now_ns(), 0), 1'000'000'000);
}

Budget Budget::share(int parts) const {
  Budget part = *this;
  const int64_t now = now_ns();
  if (deadline_ns_ != INT64_MAX && deadline_ns_ > now) part.deadline_ns_ = now + (deadline_ns_ - now) / parts;
  return part;
}

std::string_view status_name(SolveStatus status) {
  constexpr std::array<std::string_view, 3> names{"solved", "unsolvable", "unknown"};
  return names[static_cast<size_t>(status)];
}

Solution out_of_time() { return {.reason = "the time ran out before a win was found or ruled out"}; }

Solution confirm(const World& world, Id map, std::string inputs, bool optimal, const Budget& budget) {
  const Result<Trace> trace = trace_replay(world, map, {.inputs = inputs}, budget);
  if (!trace) return {.reason = trace.error().message()};
  if (trace->cut_short) return out_of_time();
  if (!trace->won) return {.reason = "the solver's plan did not win in the real game"};
  return {SolveStatus::solved, std::move(inputs), optimal};
}

}  // namespace skerry
