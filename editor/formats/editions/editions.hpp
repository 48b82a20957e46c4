#pragma once

#include <optional>

#include "editor/formats/output.hpp"
#include "shared/pack/pack.hpp"

/// Editions of a world, and the budgets that they are held to.
namespace skerry {

/// The maps that the edition picks, in its order, and then those that they lead to.
std::vector<Id> edition_maps(const World& world, const Edition& edition);

/// The world as the named edition ships it, with that edition's budget. The empty name gives it as it is.
Result<World> edition_world(const World& world, std::string_view name);

/// A tileset, song, sound effect or color set.
struct Swappable {
  Id id;
  std::string_view kind;
  std::string name;
};
/// The world's and the built-in ones. A swap joins two of one kind.
std::vector<Swappable> swappables(const World& world);

/// As `map Cove`.
std::string part_name(const World& world, const PackPart& part);
/// What to tell a designer whose pack has that many bytes. A budget of 0 is no limit.
std::optional<std::string> over_budget_note(const World& world, size_t pack_bytes);
/// The pack for an export, with that note if it is due.
Result<std::string> pack_for_export(const World& world, Id start, Output& output);

}  // namespace skerry
