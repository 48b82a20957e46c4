#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <type_traits>

#include "shared/world/world.hpp"

/// The one list of what each part of a world holds. Project files, packs and the walk over ids are all
/// driven by it, so a new member is stored everywhere once it has a line here.
///
/// `describe(Of<T>{}, visit)` calls `visit(name, &T::member, where)` for each member, in stored order.
/// A member that equals its default is left out of every stored form.
namespace skerry::schema {

template <class T>
struct Of {};

/// Where a member is kept.
struct Everywhere {
  /// The first pack format that has it. A new member must name a format that is not yet released:
  /// see "Changing the format" in docs/packs.md.
  int since = 1;
};
struct ProjectOnly {};            ///< Only the editor uses it, so packs drop it.
struct OwnFiles : Everywhere {};  ///< In packs, and in a project as a file for each item.

inline constexpr Everywhere all;
inline constexpr ProjectOnly project;
inline constexpr OwnFiles files;

template <class T>
concept Described = requires { describe(Of<T>{}, [](auto...) {}); };

/// Small records of numbers that project files write as an array: `[x, y]`.
template <class T>
concept Tuple = std::is_same_v<T, Point> || std::is_same_v<T, Size> || std::is_same_v<T, Rect> ||
                std::is_same_v<T, Vec2> || std::is_same_v<T, Note>;

/// A `T` with every member at its default.
template <class T>
const T& defaults() {
  static const T value{};
  return value;
}

constexpr auto names(Of<Wave>) {
  return std::array<std::string_view, 8>{"sine",  "square", "triangle",   "saw",
                                         "noise", "pulse",  "thin_pulse", "drums"};
}
constexpr auto names(Of<Shape>) {
  return std::array<std::string_view, 5>{"point", "rectangle", "ellipse", "polygon", "path"};
}
constexpr auto names(Of<LayerKind>) {
  return std::array<std::string_view, 5>{"tiles", "entities", "image", "group", "patterns"};
}
constexpr auto names(Of<Beyond>) { return std::array<std::string_view, 3>{"nearest", "tile", "fails"}; }
constexpr auto names(Of<Stagger>) { return std::array<std::string_view, 3>{"none", "rows", "columns"}; }
constexpr auto names(Of<Behavior>) {
  return std::array<std::string_view, 11>{"solid", "pickup", "hazard",   "pushable",   "patrol", "chase",
                                          "talk",  "door",   "teleport", "checkpoint", "goal"};
}
constexpr auto names(Of<Trigger>) {
  return std::array<std::string_view, 4>{"touched", "used", "dug", "counted"};
}
constexpr auto names(Of<Response>) {
  return std::array<std::string_view, 9>{"open", "toggle", "give", "say", "sound",
                                         "song", "colors", "go",   "win"};
}
constexpr auto names(Of<ItemKind>) { return std::array<std::string_view, 3>{"item", "counter", "flag"}; }
constexpr auto names(Of<Quest>) { return std::array<std::string_view, 3>{"bones", "goal", "count"}; }

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names(Of<Enum>{})[static_cast<size_t>(value)];
}

void describe(Of<Point>, auto&& visit) {
  visit("x", &Point::x, all);
  visit("y", &Point::y, all);
}

void describe(Of<Vec2>, auto&& visit) {
  visit("x", &Vec2::x, all);
  visit("y", &Vec2::y, all);
}

void describe(Of<Size>, auto&& visit) {
  visit("width", &Size::width, all);
  visit("height", &Size::height, all);
}

void describe(Of<Rect>, auto&& visit) {
  visit("x", &Rect::x, all);
  visit("y", &Rect::y, all);
  visit("width", &Rect::width, all);
  visit("height", &Rect::height, all);
}

void describe(Of<EntityRef>, auto&& visit) {
  visit("map", &EntityRef::map, all);
  visit("entity", &EntityRef::entity, all);
}

void describe(Of<TileRef>, auto&& visit) {
  visit("tileset", &TileRef::tileset, all);
  visit("tile", &TileRef::tile, all);
}

void describe(Of<Field>, auto&& visit) {
  visit("name", &Field::name, all);
  visit("value", &Field::value, all);
  visit("type_name", &Field::type_name, all);
}

void describe(Of<Reaction>, auto&& visit) {
  visit("response", &Reaction::response, all);
  visit("target", &Reaction::target, all);
  visit("text", &Reaction::text, all);
  visit("amount", &Reaction::amount, all);
  visit("asset", &Reaction::asset, all);
}

void describe(Of<Wire>, auto&& visit) {
  visit("when", &Wire::when, all);
  visit("item", &Wire::item, all);
  visit("count", &Wire::count, all);
  visit("needs", &Wire::needs, all);
  visit("needed", &Wire::needed, all);
  visit("lacks", &Wire::lacks, all);
  visit("once", &Wire::once, all);
  visit("then", &Wire::then, all);
}

void describe(Of<ItemType>, auto&& visit) {
  visit("name", &ItemType::name, all);
  visit("kind", &ItemType::kind, all);
  visit("sprite_sheet", &ItemType::sprite_sheet, all);
  visit("sprite", &ItemType::sprite, all);
  visit("start", &ItemType::start, all);
}

void describe(Of<HeroStyle>, auto&& visit) {
  visit("sprite_sheet", &HeroStyle::sprite_sheet, all);
  visit("sprite", &HeroStyle::sprite, all);
  visit("speed", &HeroStyle::speed, all);
  visit("jump", &HeroStyle::jump, all);
}

void describe(Of<Victory>, auto&& visit) {
  visit("quest", &Victory::quest, all);
  visit("item", &Victory::item, all);
  visit("count", &Victory::count, all);
}

void describe(Of<Swap>, auto&& visit) {
  visit("from", &Swap::from, all);
  visit("to", &Swap::to, all);
}

void describe(Of<Edition>, auto&& visit) {
  visit("name", &Edition::name, all);
  visit("budget", &Edition::budget, all);
  visit("maps", &Edition::maps, all);
  visit("swaps", &Edition::swaps, all);
  visit("frame", &Edition::frame, all);
  visit("tile_size", &Edition::tile_size, all);
}

void describe(Of<ColorSet>, auto&& visit) {
  visit("id", &ColorSet::id, all);
  visit("name", &ColorSet::name, project);
  visit("colors", &ColorSet::colors, all);
  visit("base", &ColorSet::base, all);
}

void describe(Of<TileKind>, auto&& visit) {
  visit("name", &TileKind::name, all);
  visit("solid", &TileKind::solid, all);
  visit("sailable", &TileKind::sailable, all);
  visit("diggable", &TileKind::diggable, all);
  visit("cuttable", &TileKind::cuttable, all);
  visit("bombable", &TileKind::bombable, all);
  visit("color", &TileKind::color, all);
  visit("stand_in", &TileKind::stand_in, all);
  visit("behaviors", &TileKind::behaviors, all);
  visit("fields", &TileKind::fields, all);
}

void describe(Of<AnimationFrame>, auto&& visit) {
  visit("tile", &AnimationFrame::tile, all);
  visit("ms", &AnimationFrame::ms, all);
}

void describe(Of<Variant>, auto&& visit) {
  visit("tile", &Variant::tile, all);
  visit("weight", &Variant::weight, all);
}

void describe(Of<Tile>, auto&& visit) {
  visit("id", &Tile::id, all);
  visit("name", &Tile::name, all);
  visit("kind", &Tile::kind, all);
  visit("part", &Tile::part, all);
  visit("upright", &Tile::upright, all);
  visit("limit", &Tile::limit, all);
  visit("fixed", &Tile::fixed, all);
  visit("under", &Tile::under, all);
  visit("offset", &Tile::offset, all);
  visit("joins", &Tile::joins, all);
  visit("frames", &Tile::frames, all);
  visit("variants", &Tile::variants, all);
  visit("color_sets", &Tile::color_sets, all);
  visit("region", &Tile::region, all);
  visit("fields", &Tile::fields, all);
  visit("foreign", &Tile::foreign, project);
  visit("art", &Tile::art, all);
}

void describe(Of<Tileset>, auto&& visit) {
  visit("id", &Tileset::id, all);
  visit("name", &Tileset::name, all);
  visit("tile_size", &Tileset::tile_size, all);
  visit("color_set", &Tileset::color_set, all);
  visit("columns", &Tileset::columns, all);
  visit("tile_count", &Tileset::tile_count, all);
  visit("margin", &Tileset::margin, all);
  visit("spacing", &Tileset::spacing, all);
  visit("offset", &Tileset::offset, all);
  visit("fields", &Tileset::fields, all);
  visit("foreign", &Tileset::foreign, project);
  visit("sheet", &Tileset::sheet, all);
  visit("tiles", &Tileset::tiles, all);
}

void describe(Of<Track>, auto&& visit) {
  visit("name", &Track::name, project);
  visit("wave", &Track::wave, all);
  visit("attack", &Track::attack, all);
  visit("decay", &Track::decay, all);
  visit("release", &Track::release, all);
  visit("peak", &Track::peak, all);
  visit("sustain", &Track::sustain, all);
  visit("vibrato", &Track::vibrato, all);
  visit("first_pass", &Track::first_pass, all);
}

void describe(Of<Note>, auto&& visit) {
  visit("start", &Note::start, all);
  visit("hold", &Note::hold, all);
  visit("key", &Note::key, all);
  visit("track", &Note::track, all);
  visit("slide_cents", &Note::slide_cents, all);
  visit("slide_ms", &Note::slide_ms, all);
  visit("level", &Note::level, all);
}

void describe(Of<Song>, auto&& visit) {
  visit("id", &Song::id, all);
  visit("name", &Song::name, project);
  visit("length", &Song::length, all);
  visit("tempo", &Song::tempo, all);
  visit("meter", &Song::meter, project);
  visit("loops", &Song::loops, all);
  visit("loop_start", &Song::loop_start, all);
  visit("recording", &Song::recording, all);
  visit("tracks", &Song::tracks, all);
  visit("notes", &Song::notes, all);
}

void describe(Of<FieldDefinition>, auto&& visit) {
  visit("name", &FieldDefinition::name, all);
  visit("initial", &FieldDefinition::initial, all);
  visit("array", &FieldDefinition::array, all);
  visit("options", &FieldDefinition::options, all);
}

void describe(Of<EntityType>, auto&& visit) {
  visit("name", &EntityType::name, all);
  visit("help", &EntityType::help, project);
  visit("color", &EntityType::color, project);
  visit("sprite_sheet", &EntityType::sprite_sheet, all);
  visit("sprite", &EntityType::sprite, all);
  visit("shape", &EntityType::shape, project);
  visit("unique", &EntityType::unique, project);
  visit("rules", &EntityType::rules, project);
  visit("behaviors", &EntityType::behaviors, all);
  visit("fields", &EntityType::fields, all);
}

void describe(Of<Entity>, auto&& visit) {
  visit("id", &Entity::id, all);
  visit("type", &Entity::type, all);
  visit("name", &Entity::name, all);
  visit("shape", &Entity::shape, all);
  visit("position", &Entity::position, all);
  visit("size", &Entity::size, all);
  visit("rotation", &Entity::rotation, all);
  visit("points", &Entity::points, all);
  visit("tile", &Entity::tile, all);
  visit("visible", &Entity::visible, all);
  visit("fields", &Entity::fields, all);
  visit("wires", &Entity::wires, all);
  visit("foreign", &Entity::foreign, project);
}

void describe(Of<PatternTest>, auto&& visit) {
  visit("at", &PatternTest::at, all);
  visit("is", &PatternTest::is, all);
  visit("tiles", &PatternTest::tiles, all);
}

void describe(Of<PatternTile>, auto&& visit) {
  visit("tile", &PatternTile::tile, all);
  visit("cell", &PatternTile::cell, all);
  visit("nudge", &PatternTile::nudge, all);
  visit("opacity", &PatternTile::opacity, all);
}

void describe(Of<PatternResult>, auto&& visit) {
  visit("weight", &PatternResult::weight, all);
  visit("tiles", &PatternResult::tiles, all);
  visit("covers", &PatternResult::covers, all);
}

void describe(Of<PatternRule>, auto&& visit) {
  visit("key", &PatternRule::key, all);
  visit("name", &PatternRule::name, project);
  visit("group", &PatternRule::group, all);
  visit("active", &PatternRule::active, all);
  visit("tests", &PatternRule::tests, all);
  visit("results", &PatternRule::results, all);
  visit("flips", &PatternRule::flips, all);
  visit("stops", &PatternRule::stops, all);
  visit("chance", &PatternRule::chance, all);
  visit("patches", &PatternRule::patches, all);
  visit("every", &PatternRule::every, all);
  visit("phase", &PatternRule::phase, all);
  visit("stagger", &PatternRule::stagger, all);
  visit("scatter", &PatternRule::scatter, all);
  visit("beyond", &PatternRule::beyond, all);
  visit("outside", &PatternRule::outside, all);
}

void describe(Of<PatternSet>, auto&& visit) {
  visit("id", &PatternSet::id, all);
  visit("name", &PatternSet::name, project);
  visit("tilesets", &PatternSet::tilesets, all);
  visit("rules", &PatternSet::rules, all);
}

void describe(Of<Dice>, auto&& visit) {
  visit("rule", &Dice::rule, all);
  visit("flips", &Dice::flips, all);
  visit("result", &Dice::result, all);
  visit("nudge", &Dice::nudge, all);
}

void describe(Of<Derivation>, auto&& visit) {
  visit("set", &Derivation::set, all);
  visit("source", &Derivation::source, all);
  visit("mask", &Derivation::mask, all);
  visit("muted", &Derivation::muted, all);
  visit("origin", &Derivation::origin, all);
  visit("pinned_area", &Derivation::pinned_area, all);
  visit("pins", &Derivation::pins, all);
}

void describe(Of<Layer>, auto&& visit) {
  visit("id", &Layer::id, all);
  visit("name", &Layer::name, all);
  visit("kind", &Layer::kind, all);
  visit("parent", &Layer::parent, all);
  visit("visible", &Layer::visible, all);
  visit("guide", &Layer::guide, all);
  visit("locked", &Layer::locked, project);
  visit("opacity", &Layer::opacity, all);
  visit("tint", &Layer::tint, all);
  visit("offset", &Layer::offset, all);
  visit("parallax", &Layer::parallax, all);
  visit("cell_size", &Layer::cell_size, all);
  visit("tile_kind", &Layer::tile_kind, all);
  visit("fields", &Layer::fields, all);
  visit("foreign", &Layer::foreign, project);
  visit("picture", &Layer::picture, all);
  visit("repeat_x", &Layer::repeat_x, all);
  visit("repeat_y", &Layer::repeat_y, all);
  visit("entities", &Layer::entities, all);
  visit("derivation", &Layer::derivation, all);
  visit("pinned", &Layer::pinned, all);
  visit("kept", &Layer::kept, project);
  visit("cells", &Layer::cells, all);
}

void describe(Of<Setting>, auto&& visit) {
  visit("name", &Setting::name, all);
  visit("value", &Setting::value, all);
}

void describe(Of<Recipe>, auto&& visit) {
  visit("generator", &Recipe::generator, all);
  visit("seed", &Recipe::seed, all);
  visit("settings", &Recipe::settings, all);
}

void describe(Of<Replay>, auto&& visit) {
  visit("name", &Replay::name, all);
  visit("start", &Replay::start, all);
  visit("ending", &Replay::ending, all);
  visit("inputs", &Replay::inputs, all);
}

void describe(Of<Map>, auto&& visit) {
  visit("id", &Map::id, all);
  visit("name", &Map::name, all);
  visit("order", &Map::order, project);
  visit("place", &Map::place, all);
  visit("rules", &Map::rules, all);
  visit("bounds", &Map::bounds, all);
  visit("cell_size", &Map::cell_size, all);
  visit("background", &Map::background, all);
  visit("song", &Map::song, all);
  visit("color_set", &Map::color_set, all);
  visit("tilesets", &Map::tilesets, all);
  visit("fields", &Map::fields, all);
  visit("recipe", &Map::recipe, all);
  visit("replays", &Map::replays, project);
  visit("foreign", &Map::foreign, project);
  visit("layers", &Map::layers, all);
}

void describe(Of<Stamp>, auto&& visit) {
  visit("name", &Stamp::name, all);
  visit("key", &Stamp::key, all);
  visit("size", &Stamp::size, all);
  visit("tilesets", &Stamp::tilesets, all);
  visit("cells", &Stamp::cells, all);
}

void describe(Of<World>, auto&& visit) {
  visit("title", &World::title, all);
  visit("about", &World::about, project);
  visit("frame", &World::frame, all);
  visit("tile_size", &World::tile_size, all);
  visit("color_sets", &World::color_sets, all);
  visit("tile_kinds", &World::tile_kinds, all);
  visit("entity_types", &World::entity_types, all);
  visit("items", &World::items, all);
  visit("hero", &World::hero, all);
  visit("victory", &World::victory, all);
  visit("pattern_sets", &World::pattern_sets, all);
  visit("stamps", &World::stamps, project);
  visit("player_url", &World::player_url, project);
  visit("budget", &World::budget, project);
  visit("editions", &World::editions, project);
  visit("run_export", &World::run_export, project);
  visit("run_command", &World::run_command, project);
  visit("foreign", &World::foreign, project);
  visit("tilesets", &World::tilesets, files);
  visit("songs", &World::songs, files);
  visit("effects", &World::effects, files);
  visit("maps", &World::maps, files);
}

template <class T>
inline constexpr bool is_vector = false;
template <class T>
inline constexpr bool is_vector<std::vector<T>> = true;

template <class T>
inline constexpr bool is_shared = false;
template <class T>
inline constexpr bool is_shared<Shared<T>> = true;

}  // namespace skerry::schema
