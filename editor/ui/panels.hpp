#pragma once

#include <functional>
#include <memory>
#include <set>

#include "editor/ui/context.hpp"
#include "shared/world/meanings.hpp"

/// The parts around the viewport. A panel draws the editor and calls its actions; it holds no logic.
namespace skerry {

void draw_menus(Context& ui);
/// In two columns if it is given the width, which it needs where there is less than this height.
void draw_tool_strip(Context& ui);
inline constexpr float tool_strip_height = 510;
/// The options of the tool in hand, and Play.
void draw_top_bar(Context& ui);
void draw_timeline(Context& ui);

class StatusBar {
 public:
  void draw(Context& ui);

 private:
  std::string under_cursor(Context& ui);
  /// Making them reads every tile and rule, so they are kept, with the world and map that they point into.
  const Meanings& meanings(const World& world, const Shared<Map>& map);

  World world_;
  Shared<Map> map_;
  std::optional<Meanings> meanings_;
};

class TilePalette {
 public:
  void draw(Context& ui);

 private:
  void draw_sheet(Context& ui, const Tileset& tileset, const Mix& mix);
  void draw_terrains(Context& ui, const World& world, Id tileset);

  Id tileset_;
  std::pair<Shared<Tileset>, std::vector<Terrain>> terrains_;  ///< Of the tileset that was last shown.
  Terrain seen_terrain_;
  Stamp seen_stamp_;
  Point drag_start_;
  int zoom_ = 0;  ///< 0 fits the panel's width.
};
void draw_things(Context& ui);
void draw_stamps(Context& ui);

void draw_layers(Context& ui);
void draw_maps(Context& ui);
void draw_history(Context& ui);
void draw_problems(Context& ui);

/// The properties of the selected entities or, with none, of the layer, the map and the world.
class Inspector {
 public:
  void draw(Context& ui);

 private:
  /// What it takes a walk over the world to learn, and so is kept until the world or the selection changes.
  struct Selected {
    World world;
    Id map;
    std::shared_ptr<const IdSet> ids;
    const Entity* first = nullptr;  ///< In that world.
    bool one_type = true;
    std::vector<FieldDefinition> definitions;
  };

  void study_selection(const Editor& editor, const Map& map);
  void draw_entities(Context& ui, const World& world, const Map& map);

  Selected selected_;
};

class GeneratorPanel {
 public:
  void draw(Context& ui);

 private:
  void draw_gallery(Context& ui, Recipe& recipe);

  std::vector<std::pair<Shared<Image>, Texture>> gallery_;
};

/// Shows a value and calls `set` with each change, which may come frames later, after a click on the map.
using SetValue = std::function<void(Value)>;
void edit_value(Context& ui, const Value& value, const FieldDefinition& definition, const SetValue& set);
/// The defined fields, and then any others. `set` gets no value for a field that goes back to its default.
using SetField = std::function<void(const std::string& name, std::optional<Value>)>;
void edit_fields(Context& ui, const Fields& fields, const std::vector<FieldDefinition>& definitions,
                 const SetField& set);
void store_field(Fields& fields, const std::string& name, std::optional<Value> value);

}  // namespace skerry
