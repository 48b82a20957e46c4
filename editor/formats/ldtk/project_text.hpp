#pragma once

#include "editor/formats/importing/element.hpp"

namespace skerry::ldtk {

/// The text of a project or level file. A tree takes over ten times the memory of its text, so each level's
/// layers are parsed only when their turn comes. These throw `Failure`.
class ProjectText {
 public:
  explicit ProjectText(std::string text) : text_(std::move(text)) {}

  /// Everything but the layers.
  importing::Element read_root();
  /// Gives a level of that root its "layerInstances".
  void add_layers(importing::Element& level);

 private:
  Json parse(std::string_view part) const;

  std::string text_;
  std::vector<std::string_view> layer_lists_;
};

}  // namespace skerry::ldtk
