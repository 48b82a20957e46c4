#include <array>

#include "editor/ui/sound/roll_frame.hpp"
#include "runtime/audio/drums.hpp"

namespace skerry {
namespace {

bool is_black_key(int key) { return 0b010101001010 >> key % 12 & 1; }

std::pair<ImVec2, ImVec2> note_box(const RollFrame& frame, const Note& note) {
  const ImVec2 min(frame.x(note.start), frame.y(note.key));
  return {min, {std::max(frame.x(note.start + note.hold), min.x + px(4)), min.y + frame.row}};
}

/// In the order in which they are drawn.
enum NoteLayer { other_tracks, takeable_notes, selected_notes, note_layer_count };

class RollPainter {
 public:
  RollPainter(const RollFrame& frame, const SoundStudio& studio)
      : frame_(frame),
        studio_(studio),
        song_(studio.song()),
        list_(*ImGui::GetWindowDrawList()),
        effect_(studio.current().effect),
        track_(studio.track()) {}

  void paint() {
    gather_notes();
    fill(frame_.keys_left, frame_.loop_top, frame_.right, frame_.levels_bottom, theme::bar);
    if (studio_.has_notes()) {
      clipped(frame_.keys_left, frame_.top, frame_.bottom, &RollPainter::rows);
      list_.AddText({frame_.keys_left + px(4), frame_.bottom + px(4)}, theme::quiet, "Velocity");
    }
    clipped(frame_.left, frame_.ruler_top, frame_.levels_bottom, &RollPainter::lines);
    clipped(frame_.left, frame_.top, frame_.bottom,
            song_->recording ? &RollPainter::recording : &RollPainter::notes);
    clipped(frame_.left, frame_.bottom, frame_.levels_bottom, &RollPainter::levels);
    clipped(frame_.left, frame_.loop_top, frame_.levels_bottom, &RollPainter::places);
  }

 private:
  void fill(float left, float top, float right, float bottom, ImU32 color) {
    list_.AddRectFilled({left, top}, {right, bottom}, color);
  }
  void clipped(float left, float top, float bottom, void (RollPainter::*part)()) {
    list_.PushClipRect({left, top}, {frame_.right, bottom}, true);
    (this->*part)();
    list_.PopClipRect();
  }
  void small_text(ImVec2 at, ImU32 color, std::string_view words) {
    list_.AddText(nullptr, px(12), at, color, std::string(words).c_str());
  }
  bool in_hand(const Note& note) const { return studio_.all_tracks || effect_ || note.track == track_; }

  void rows() {
    const bool drums = song_->tracks[track_].wave == Wave::drums;
    for (int key = frame_.key_at(frame_.bottom); key <= frame_.key_at(frame_.top); ++key) {
      const float top = frame_.y(key);
      const float bottom = frame_.y(key - 1);
      const bool black = is_black_key(key);
      fill(frame_.left, top, frame_.right, bottom, black ? theme::backdrop : ink(0x161E29));
      if (key % 12 == 0 || key % 12 == 5)
        fill(frame_.left, bottom - 1, frame_.right, bottom, key % 12 == 0 ? theme::hover : theme::backdrop);
      fill(frame_.keys_left, top, frame_.left - 1, bottom - 1, black ? theme::field : ink(0xC9D2DE));
      const std::string name = drums ? std::string(drum_at(key).name) : key % 12 == 0 ? key_name(key) : "";
      if (frame_.row >= px(10) || !black)
        small_text({frame_.keys_left + px(4), (top + bottom - px(13)) / 2},
                   black ? theme::text : theme::backdrop, name);
    }
  }

  /// Lines `step` apart that are in view, if there is room for them.
  void each_line(double step, const std::function<void(int64_t index, float x)>& draw) {
    if (step / frame_.ms_per_pixel() < px(6)) return;
    for (auto index = static_cast<int64_t>(frame_.view.first_ms / step);
         frame_.x(index * step) < frame_.right; ++index)
      draw(index, frame_.x(std::round(index * step)));
  }

  void lines() {
    const bool by_clock = effect_ || song_->recording;
    const double beat = BeatGrid{song_->tempo}.step();
    const auto rule = [&](double step, ImU32 color) {
      each_line(step, [&](int64_t, float x) { fill(x, frame_.top, x + 1, frame_.levels_bottom, color); });
    };
    if (!song_->recording && studio_.grid().parts > 0) rule(studio_.grid().step(), ink(0xFFFFFF, 10));
    if (!by_clock) rule(beat, ink(0xFFFFFF, 18));
    const double unit = effect_ ? 10 : song_->recording ? 100 : beat * song_->meter;
    int64_t stride = 1;
    for (int i = 0; stride * unit / frame_.ms_per_pixel() < px(by_clock ? 64 : 40); ++i)
      stride *= by_clock && i % 2 == 0 ? 5 : 2;
    each_line(stride * unit, [&](int64_t index, float x) {
      const int ms = static_cast<int>(index * stride * unit);
      fill(x, frame_.ruler_top + px(4), x + 1, frame_.levels_bottom, ink(0xFFFFFF, 44));
      list_.AddText({x + px(4), frame_.ruler_top + px(2)}, theme::quiet,
                    (effect_    ? cat(ms, " ms")
                     : by_clock ? clock_text(ms)
                                : cat(index * stride + 1))
                        .c_str());
    });
  }

  /// Sorts into layers those that start before the view's end and do not end before its start.
  void gather_notes() {
    const NoteSet& selection = studio_.selection();
    const double first = frame_.ms_at(frame_.left - px(4));
    const double last = frame_.ms_at(frame_.right);
    auto next = selection.begin();
    for (const Note& note : song_->notes) {
      if (note.start >= last) break;
      const bool selected = next != selection.end() && *next == &note - song_->notes.data();
      if (selected) ++next;
      if (note.start + note.hold < first) continue;
      layers_[selected ? selected_notes : in_hand(note) ? takeable_notes : other_tracks].push_back(&note);
    }
  }

  void note_details(const Note& note, ImVec2 min, ImVec2 max, ImU32 color) {
    if (note.slide_cents != 0) {
      list_.AddLine({min.x, min.y + frame_.row / 2},
                    {frame_.x(note.start + note.slide_ms),
                     frame_.y(note.key + note.slide_cents / 100.0) + frame_.row / 2},
                    color, px(2));
    }
    if (max.x - min.x > px(28) && frame_.row >= px(12) && song_->tracks[note.track].wave != Wave::drums)
      small_text({min.x + px(3), (min.y + max.y - px(14)) / 2}, theme::backdrop, key_name(note.key));
  }

  /// Notes too small to tell apart are drawn as one bar, so the cost is bounded by the pixels.
  void note_layer(NoteLayer layer) {
    struct Bar {
      ImVec2 min, max;
      ImU32 color = 0;
      double end_ms = 0;  ///< A tiny note that starts before this adds no pixel to the bar.
    };
    std::array<Bar, highest_key + 1> bars{};
    const auto flush = [&](Bar& bar) {
      if (bar.color != 0) list_.AddRectFilled(bar.min, bar.max - ImVec2(1, 1), std::exchange(bar.color, 0));
    };
    const int lowest = frame_.key_at(frame_.bottom);
    const int highest = frame_.key_at(frame_.top);
    const float least_width = px(4);
    const double tiny_ms = (least_width - 1) * frame_.ms_per_pixel();
    for (const Note* note : layers_[layer]) {
      if (note->key < lowest || note->key > highest) continue;
      Bar& bar = bars[note->key];
      if (bar.color != 0 && note->hold <= tiny_ms && note->start < bar.end_ms) continue;
      const auto [min, max] = note_box(frame_, *note);
      const bool tiny = max.x - min.x <= least_width;
      const ImU32 color = layer == selected_notes ? theme::text
                                                  : faded(track_color(note->track),
                                                          layer == other_tracks ? 56 : 128 + note->level);
      if (bar.color != 0 && tiny && min.x <= bar.max.x) {
        bar.max.x = std::max(bar.max.x, max.x);
      } else {
        flush(bar);
        bar = {min, max, color};
      }
      bar.end_ms = frame_.ms_at(min.x + 0.5F);
      if (tiny) continue;
      flush(bar);
      if (layer != other_tracks) note_details(*note, min, max, color);
    }
    for (Bar& bar : bars) flush(bar);
  }

  void notes() {
    for (const NoteLayer layer : {other_tracks, takeable_notes, selected_notes}) note_layer(layer);
    if (song_->notes.empty())
      message("Click to draw a note and drag for its length. The right button erases.");
  }

  void recording() {
    message(cat("A recording of ", song_->recording.bytes->size() / 1024,
                " KiB. Drag the ends of the bar above to set its loop."));
  }

  void message(const std::string& words) {
    list_.AddText(nullptr, 0, {frame_.left + px(16), frame_.top + px(16)}, theme::quiet, words.c_str(),
                  nullptr, frame_.right - frame_.left - px(32));
  }

  /// Of the notes that start on one pixel, only those louder than the ones before are drawn.
  void levels() {
    const float tallest = frame_.levels_bottom - frame_.bottom - px(4);
    for (const NoteLayer layer : {takeable_notes, selected_notes}) {
      double pixel_end_ms = -1;
      int drawn_level = 0;
      for (const Note* note : layers_[layer]) {
        if (note->start < pixel_end_ms && note->level <= drawn_level) continue;
        const float x = frame_.x(note->start);
        pixel_end_ms = frame_.ms_at(x + 0.5F);
        drawn_level = note->level;
        fill(x, frame_.levels_bottom - tallest * note->level / full_level, x + px(3), frame_.levels_bottom,
             layer == selected_notes ? theme::text : track_color(note->track));
      }
    }
  }

  void places() {
    const float end = frame_.x(song_->length);
    if (!effect_) {
      const float start = frame_.x(song_->loops ? song_->loop_start : 0);
      fill(end, frame_.top, std::max(end, frame_.right), frame_.levels_bottom, ink(0x000000, 110));
      fill(frame_.x(0), frame_.loop_top, start, frame_.ruler_top, theme::field);
      fill(start, frame_.loop_top, end, frame_.ruler_top, song_->loops ? theme::chosen : theme::field);
      if (start - frame_.x(0) > px(40))
        small_text({frame_.x(0) + px(8), frame_.loop_top}, theme::text, "Intro");
      small_text({std::max(start, frame_.left) + px(8), frame_.loop_top}, theme::text,
                 song_->loops ? "Loop" : "Plays once");
      if (song_->loops) fill(start, frame_.loop_top, start + px(4), frame_.ruler_top, theme::accent);
      fill(end - px(4), frame_.loop_top, end, frame_.ruler_top, theme::accent);
    }
    const float from = frame_.x(studio_.region_from);
    const float to = frame_.x(studio_.region_to);
    fill(from, frame_.ruler_top, to, frame_.top, faded(theme::sand, 80));
    fill(from, frame_.top, to, frame_.bottom, faded(theme::sand, 12));
    const float cursor = frame_.x(studio_.cursor());
    list_.AddTriangleFilled({cursor - px(5), frame_.top - px(7)}, {cursor + px(6), frame_.top - px(7)},
                            {cursor, frame_.top}, theme::sand);
    const float head = frame_.x(studio_.playhead().ms);
    fill(head, frame_.top, head + (studio_.playing() ? px(2) : 1), frame_.levels_bottom, theme::sand);
  }

  const RollFrame& frame_;
  const SoundStudio& studio_;
  const Shared<Song> song_;
  ImDrawList& list_;
  bool effect_;
  int track_;
  std::array<std::vector<const Note*>, note_layer_count> layers_;
};

}  // namespace

void paint_roll(const RollFrame& frame, const SoundStudio& studio) { RollPainter(frame, studio).paint(); }

void outline_note(const RollFrame& frame, const Note& note, ImU32 color) {
  const auto [min, max] = note_box(frame, note);
  ImGui::GetWindowDrawList()->AddRect(min, max, color);
}

}  // namespace skerry
