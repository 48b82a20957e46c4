#pragma once

#include <imgui.h>
#include <imgui_stdlib.h>

#include <cmath>
#include <functional>
#include <icons.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/context.hpp"
#include "editor/ui/theme.hpp"
#include "shared/base/text.hpp"

namespace skerry {

/// An action's id, and its icon.
using ActionIcon = std::pair<const char*, const char*>;

/// In the order of `Tool`.
inline constexpr ActionIcon tool_buttons[] = {{"brush", icon::paintbrush},
                                              {"eraser", icon::eraser},
                                              {"fill", icon::paint_bucket},
                                              {"line", icon::slash},
                                              {"rectangle", icon::square},
                                              {"ellipse", icon::circle},
                                              {"replace", icon::replace},
                                              {"picker", icon::pipette},
                                              {"select_rectangle", icon::square_dashed},
                                              {"select_wand", icon::wand_sparkles},
                                              {"select_same", icon::scan_search},
                                              {"move", icon::mouse_pointer_2},
                                              {"place", icon::map_pin},
                                              {"cave", icon::mountain},
                                              {"steer", icon::gamepad_2}};

/// Designers' text is shown through these and never used as a format or as a widget's label.
void text(std::string_view words, ImU32 color = theme::text);
void paragraph(std::string_view words, ImU32 color = theme::quiet);
void heading(const char* words);
/// For the last widget.
void tooltip(std::string_view title, std::string_view help = {}, std::string_view keys = {});
/// The first key of an action, as people write it; empty if it has none.
std::string key_hint(const Editor& editor, std::string_view action_id);
std::string key_text(std::string key);
/// As "1:05.3".
std::string clock_text(int64_t ms);

/// A flat button that lights up when `on`.
bool flat_button(const char* label, bool on = false, ImVec2 size = {});
bool accent_button(const char* label, ImVec2 size = {});
/// A flat button with an icon, a tooltip and a name for tests.
bool icon_button(Context& ui, const char* icon, const char* name, bool enabled = true);
/// Runs an action and takes its state and tooltip from the table. With no `words`, it is just the icon.
void action_button(Context& ui, std::string_view id, const char* icon, const char* words = nullptr,
                   ImVec2 size = {});
/// Icon buttons that go on in the same line, after a `gap`.
void action_buttons(Context& ui, std::initializer_list<ActionIcon> list, float gap = 12);
void action_menu_item(Context& ui, std::string_view id);

/// A selectable line of a designer's text, with a quieter `detail` at its right end.
bool list_row(int id, std::string_view words, bool selected, std::string_view detail = {},
              ImU32 color = theme::text);
/// A square button that shows a picture.
bool picture_button(int id, const Texture& picture, float side, bool selected);
/// Calls `draw` for those of `count` equal rows that are in view. With no `height`, it measures the first.
void draw_rows(size_t count, const std::function<void(int index)>& draw, float height = -1);
/// Lays out `count` squares in rows that fill the panel, drawing only those in view.
void draw_squares(int count, float wanted_side, const std::function<void(int index, float side)>& draw);
/// Goes on in the same line, `width` from its right end.
void align_right(float width);
/// Goes on in the same line if `width` more pixels fit there.
void flow(float width);

/// Puts a label in the left column, and sizes the next widget to fill the right one. Before a small
/// widget, a long label `widens` its column.
void property(std::string_view label, std::string_view help = {}, bool widens = false);
/// Returns the index that was picked this frame. `shown` is what the closed box says.
std::optional<size_t> choose(const char* id, std::string_view shown, const std::vector<std::string>& options);
/// The options for `choose`: the name of each item, which may be held by value or by pointer.
template <class List>
std::vector<std::string> names_in(const List& items) {
  std::vector<std::string> names;
  names.reserve(std::size(items));
  for (const auto& item : items) {
    if constexpr (requires { item->name; }) {
      names.emplace_back(item->name);
    } else {
      names.emplace_back(item.name);
    }
  }
  return names;
}
/// The same as `choose`, among the tile kinds. The empty name stands for `none`.
std::optional<std::string> choose_kind(const char* id, const World& world, const std::string& kind,
                                       const std::string& none);
bool edit_color(const char* id, Color& color);
bool edit_pair(const char* id, Vec2& pair, float speed, double limit);
bool edit_pair(const char* id, int& x, int& y, int low, int high);
/// A text field that reports its text only once the designer has finished typing.
std::optional<std::string> edit_name(const char* id, std::string name);

/// A bar between panels that drags `size`, which is in unscaled pixels.
void splitter(const char* id, bool upright, int& size, int direction, int low, int high);
/// What an empty panel says, in its middle.
void empty_state(std::string_view words);

/// The width that is left, less a scrollbar whether one shows or not. What grows taller as it grows wider
/// must go by this, or the scrollbar would come and go on every frame.
float steady_width();

}  // namespace skerry
