#pragma once

#include "editor/ui/widgets.hpp"

/// The parts of the sound workspace. Each draws the song that is open, which must be there.
namespace skerry {

void draw_piano_roll(Context& ui);
void draw_sound_properties(Context& ui);
/// There must be some.
void draw_selected_notes(Context& ui);

ImU32 track_color(int track);

}  // namespace skerry
