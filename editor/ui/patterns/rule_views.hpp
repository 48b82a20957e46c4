#pragma once

#include "editor/ui/patterns/pattern_panel.hpp"

/// The parts of the pattern panel. They show a snapshot, which outlives the edits that they make.
namespace skerry {

/// One rule of a set, and the way to change it.
struct RuleView {
  Context& ui;
  const PatternSet& set;
  const PatternRule& rule;

  void change(std::string_view label, const std::function<void(PatternRule&)>& work) const;
};

/// How far from its own cell the rule tests.
int radius_of(const PatternRule& rule);
/// The rule's tests on a square of cells.
void draw_tests(const RuleView& view, int radius, ImVec2 corner, float cell_side);
/// A result's tiles, fitted into a square.
void draw_result(const RuleView& view, const PatternResult& result, ImVec2 corner, float side);
void draw_set_tile(Context& ui, const PatternSet& set, Cell cell, ImVec2 min, ImVec2 max);

/// `pens` are the tiles to offer for tests.
void edit_tests(const RuleView& view, const std::vector<TileRef>& pens, PatternPanel::Choices& choices);
void edit_results(const RuleView& view);
void edit_rule_settings(const RuleView& view, const std::vector<TileRef>& pens);

/// A tile's name, or its number.
std::string name_of_tile(const World& world, TileRef tile);

}  // namespace skerry
