#include "editor/document/document.hpp"

#include "editor/document/snapshot_size.hpp"

namespace skerry {
namespace {

/// One state of the history, before and after it was amended.
struct Amended {
  World before;
  World after;
};

/// Parts that `state` shared with `last` before are shared again, so that no step gets a copy of its own.
template <class T>
void share_again(std::vector<Shared<T>> World::* list, Amended& state, const Amended& last) {
  const size_t count = std::min((state.before.*list).size(), (last.before.*list).size());
  for (size_t i = 0; i < count; ++i) {
    if ((state.before.*list)[i].same((last.before.*list)[i])) (state.after.*list)[i] = (last.after.*list)[i];
  }
}

}  // namespace

Document::Document(World world, size_t history_bytes)
    : history_bytes_(history_bytes), world_(std::move(world)) {
  steps_.push_back({"Open", world_});
}

World& Document::change(std::string_view label, Id map) {
  if (label != label_) commit();
  label_ = label;
  map_ = map;
  revision_ = ++last_revision_;
  return world_;
}

void Document::commit() {
  if (!changing()) return;
  if (world_ == committed()) return cancel();
  for (; steps_.size() > position_ + 1; steps_.pop_back()) used_bytes_ -= steps_.back().bytes;
  // A step that frees much, such as clearing a layer, keeps as much alive in the one before.
  const size_t bytes = std::max(bytes_beyond(world_, committed()), bytes_beyond(committed(), world_));
  steps_.push_back({std::exchange(label_, {}), world_, map_, revision_, bytes});
  for (used_bytes_ += bytes; used_bytes_ > history_bytes_ && steps_.size() > 2; steps_.pop_front()) {
    used_bytes_ -= std::exchange(steps_[1].bytes, 0);
  }
  position_ = steps_.size() - 1;
}

void Document::cancel() {
  label_.clear();
  world_ = committed();
  revision_ = steps_[position_].revision;
}

void Document::amend(const std::function<void(World&)>& change) {
  Amended last;
  const auto amend_state = [&](World& world) {
    Amended state{world, world};
    change(state.after);
    share_again(&World::tilesets, state, last);
    share_again(&World::maps, state, last);
    world = state.after;
    last = std::move(state);
  };
  for (Step& step : steps_) amend_state(step.world);
  if (changing()) {
    amend_state(world_);
  } else {
    world_ = committed();
  }
}

void Document::go_to(size_t position) {
  commit();
  position_ = std::min(position, steps_.size() - 1);
  cancel();
}

}  // namespace skerry
