#pragma once

#include <deque>
#include <functional>
#include <string>
#include <string_view>

#include "shared/world/world.hpp"

namespace skerry {

/// A world and its one undo history.
///
/// A step is a snapshot. Snapshots share all that did not change, so a step costs what it touched, and
/// no edit needs code of its own to be undone.
class Document {
 public:
  struct Step {
    std::string label;
    World world;
    Id map;  ///< Where the edit was made, to show it when it is undone.
    uint64_t revision = 0;
    size_t bytes = 0;
  };

  /// The oldest steps are forgotten once all together hold more than `history_bytes`.
  explicit Document(World world = {}, size_t history_bytes = size_t{512} << 20);

  const World& world() const { return world_; }
  /// The world before the open step.
  const World& committed() const { return steps_[position_].world; }

  /// The world for writing. Calls with one label join in one step, as the frames of a drag do, until
  /// `commit`.
  World& change(std::string_view label, Id map = {});
  /// Closes the open step. One that changed nothing leaves no trace.
  void commit();
  /// Rolls the open step back.
  void cancel();
  bool changing() const { return !label_.empty(); }

  /// The first step is the world as it was opened.
  const std::deque<Step>& steps() const { return steps_; }
  size_t position() const { return position_; }
  bool can_undo() const { return position_ > 0 || changing(); }
  bool can_redo() const { return position_ + 1 < steps_.size() && !changing(); }
  void go_to(size_t position);

  /// Changes every state, past ones too, in a way that is no edit: an image file was drawn anew.
  /// `change` must treat equal maps and tilesets alike, and leave each in its place.
  void amend(const std::function<void(World&)>& change);

  /// Tells states apart: it changes with every edit, and undo brings the earlier value back.
  uint64_t revision() const { return revision_; }

 private:
  std::deque<Step> steps_;
  size_t position_ = 0;
  size_t history_bytes_;
  size_t used_bytes_ = 0;
  World world_;
  std::string label_;
  Id map_;
  uint64_t revision_ = 0;
  uint64_t last_revision_ = 0;
};

}  // namespace skerry
