#include "editor/session/timeline.hpp"

#include <algorithm>

#include "editor/document/snapshot_size.hpp"

namespace skerry {
namespace {

/// With more regular copies than this, every other one goes and they come half as often.
constexpr size_t max_regular_marks = 1024;
constexpr size_t max_footprints = 1 << 16;
/// An allowance for a game's own state, which it cannot report.
constexpr size_t mark_bytes = 8 << 10;

}  // namespace

Timeline::Timeline(World world, Game game, size_t memory)
    : world_(std::move(world)),
      game_(std::move(game)),
      memory_(memory),
      turns_only_(game_.play().takes_turns()) {
  add_mark(false, 0);
}

void Timeline::add_mark(bool edit, size_t bytes) {
  marks_.push_back({game_, world_, edit, bytes});
  for (used_ += bytes; used_ > memory_ && marks_.size() > 1; marks_.pop_front())
    used_ -= marks_.front().bytes;
  if (edit || static_cast<size_t>(last() / spacing_) < max_regular_marks) return;
  spacing_ *= 2;
  const auto sparse = [&](const Mark& mark) { return !mark.edit && mark.game.ticks() % spacing_ != 0; };
  marks_.erase(std::remove_if(marks_.begin() + 1, marks_.end(), sparse), marks_.end());
}

void Timeline::drop_future() {
  inputs_.resize(now());
  heard_.resize(now());
  for (; marks_.back().game.ticks() > now(); marks_.pop_back()) used_ -= marks_.back().bytes;
  while (!trail_.steps.empty() && trail_.steps.back().tick > now()) trail_.steps.pop_back();
}

Sounds Timeline::tick(const Input& input) {
  if (now() >= Recording::max_ticks) return {};
  drop_future();
  Sounds sounds = game_.tick(input);
  inputs_.push_back(input);
  heard_.push_back(game_.heard());
  if (now() % spacing_ == 0) add_mark(false, 0);

  trail_.record(world_, game_.play(), now());
  auto& steps = trail_.steps;
  if (steps.size() > max_footprints) steps.erase(steps.begin(), steps.begin() + max_footprints / 2);
  return sounds;
}

void Timeline::edit(const World& world) {
  drop_future();
  size_t bytes = mark_bytes + bytes_beyond(world, world_);
  world_ = world;
  game_.change_world(world);
  if (marks_.back().game.ticks() == now()) {
    bytes = std::max(bytes, marks_.back().bytes);
    used_ -= marks_.back().bytes;
    marks_.pop_back();
  }
  add_mark(true, bytes);
}

void Timeline::seek(int64_t tick) {
  tick = std::clamp(tick, first(), last());
  const Mark& mark = *(std::partition_point(marks_.begin(), marks_.end(),
                                            [&](const Mark& at) { return at.game.ticks() <= tick; }) -
                       1);
  if (tick < now() || mark.game.ticks() > now()) {
    game_ = mark.game;
    world_ = mark.world;
  }
  while (now() < tick) game_.tick(inputs_[now()]);
}

Recording Timeline::recording() const {
  Recording recording;
  for (int64_t tick = 0; tick < now(); ++tick) {
    if (heard_[tick].turn || !turns_only_) recording.add(heard_[tick]);
  }
  return recording;
}

std::vector<int64_t> Timeline::edit_ticks() const {
  std::vector<int64_t> ticks;
  for (const Mark& mark : marks_) {
    if (mark.edit) ticks.push_back(mark.game.ticks());
  }
  return ticks;
}

}  // namespace skerry
