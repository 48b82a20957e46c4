#include "editor/session/checking.hpp"

#include "editor/session/editor.hpp"

namespace skerry {
namespace {

constexpr double pause_before_check = 0.2;
constexpr double check_seconds = 10;

/// Points each failing replay at the first step where it differs from its last good run.
void compare_runs(const World& world, Checking::Outcome& outcome, const Checking::Outcome* before,
                  const Budget& budget) {
  for (ReplayResult& result : outcome.report.replays) {
    const std::pair key(result.map, result.name);
    Shared<Trace> good =
        before && before->good_runs.contains(key) ? before->good_runs.at(key) : Shared<Trace>();
    const bool worth_tracing = result.holds ? !good || good->hash != result.hash : static_cast<bool>(good);
    for (const Replay& replay : find_by_id(world.maps, result.map)->replays) {
      if (!worth_tracing || replay.name != result.name) continue;
      Result<Trace> trace = trace_replay(world, result.map, replay, budget);
      if (!trace || trace->cut_short) continue;
      if (result.holds) {
        good = std::move(*trace);
      } else if (const auto departure = find_departure(*trace, *good)) {
        result.trouble = departure;
      }
    }
    if (good) outcome.good_runs[key] = good;
  }
}

}  // namespace

Checking::Subject Checking::subject() const {
  return {editor_.document.revision(), show_reach ? editor_.map_id() : Id{}};
}

bool Checking::current() const { return checked_ && checked_->revision == editor_.document.revision(); }

const Solution* Checking::solution() const {
  if (!outcome_) return nullptr;
  const auto level = outcome_->report.levels.find(editor_.map_id());
  return level == outcome_->report.levels.end() ? &outcome_->report.solution : &level->second;
}

void Checking::forget() {
  editor_.jobs.cancel(job_);
  outcome_.reset();
  wanted_.reset();
  checked_.reset();
}

void Checking::update() {
  if (wanted_ != subject()) {
    editor_.jobs.cancel(job_);
    wanted_ = subject();
    due_ = editor_.now() + pause_before_check;
  }
  if (editor_.now() >= due_) hurry();
}

void Checking::hurry() {
  if (std::exchange(due_, never) == never || !wanted_) return;
  job_ = editor_.jobs.start("", [this, world = editor_.world(), subject = *wanted_, before = outcome_,
                                 open = editor_.map_id()](const std::atomic<bool>& cancelled) {
    yield_to_window();
    const auto allowance = [&] {
      Budget budget(check_seconds, &cancelled);
      budget.memory = &memory_;
      return budget;
    };
    auto outcome = std::make_shared<Outcome>(check_world(world, allowance(), open));
    const Budget rest = allowance();
    compare_runs(world, *outcome, before.get(), rest);
    if (subject.reach_of) outcome->reach = find_reach(world, game_start_for(world, subject.reach_of), rest);
    return [this, subject, outcome] {
      outcome_ = outcome;
      checked_ = subject;
    };
  });
}

}  // namespace skerry
