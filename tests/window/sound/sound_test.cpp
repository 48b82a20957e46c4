#include "editor/session/actions.hpp"
#include "editor/session/sharing.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/test.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

/// The sound workspace, on a new song at 120 beats a minute: a step of the grid is 125 ms.
struct Composer : Driver {
  Composer() : Driver(Opened{sketch_world({{".....", ".H.x#", "....."}})}) {
    command("New Song");
    opened_at = editor.document.position();
  }

  Song song() const { return *editor.sound.song(); }
  size_t steps() const { return editor.document.position() - opened_at; }
  ImVec2 at(int ms, int key) const {
    const RollView& view = editor.sound.roll.view;
    return widget("notes", static_cast<float>((ms - view.first_ms) / view.span_ms)) +
           ImVec2(0, (view.middle_key - key) * 14);
  }
  /// Zero is the ruler, and one the loop above it.
  ImVec2 above(int ms, int lane) const { return {at(ms, 0).x, widget("listen").y + (lane == 0 ? 42 : 24)}; }
  void enter(const std::string& name, const std::string& words) {
    click(widget(name));
    key("Ctrl+A");
    type(words);
    key("Enter");
  }
  std::vector<float> hear(int ms) {
    std::vector<float> sound(ms * size_t{sample_rate / 1000});
    editor.playtest.render_sound(sound);
    editor.sound.mix_sound(sound);
    return sound;
  }

  size_t opened_at = 0;
};

TEST_CASE_FIXTURE(Composer, "piano roll: a note is drawn, heard, moved, resized and erased, a step each") {
  CHECK_FALSE(editor.sound.sounding());
  drag(at(540, 69), at(960, 69));
  CHECK(song().notes == Notes{{500, 500, 69}});
  CHECK(std::abs(hertz_of(hear(100), 10, 100) - 440) < 2);
  hear(1000);
  CHECK_FALSE(editor.sound.sounding());
  drag(at(700, 69), at(1720, 64));
  CHECK(song().notes == Notes{{1500, 500, 64}});
  drag(at(1980, 64), at(2230, 64));
  CHECK(song().notes == Notes{{1500, 750, 64}});
  click(at(3030, 60));
  CHECK(song().notes.back() == Note{3000, 750, 60});
  click(at(1600, 64));
  CHECK(steps() == 4);
  drag(at(1000, 64), at(2500, 64), ImGuiMouseButton_Right);
  CHECK(song().notes == Notes{{3000, 750, 60}});

  move_to(at(3200, 60));
  press();
  move_to(at(5000, 66));
  key("Escape");
  release();
  CHECK(song().notes == Notes{{3000, 750, 60}});
  for (int i = 0; i < 5; ++i) key("Ctrl+Z");
  CHECK((song().notes.empty() && steps() == 0));
}

TEST_CASE_FIXTURE(Composer, "piano roll: select, transpose, copy, paste, duplicate and quantize") {
  drag(at(30, 60), at(480, 60));
  click(at(530, 64));
  hold(ImGuiMod_Shift);
  drag(at(1500, 66), at(100, 58));
  hold(0);
  key("UpArrow");
  key("Ctrl+C");
  key("Ctrl+D");
  CHECK(song().notes == Notes{{0, 500, 61}, {500, 500, 65}, {1000, 500, 61}, {1500, 500, 65}});
  click(widget("track 2"));
  click(above(7510, 0));
  key("Ctrl+V");
  key("Shift+DownArrow");
  CHECK(notes_at(song(), editor.sound.selection()) == Notes{{7500, 500, 49, 2}, {8000, 500, 53, 2}});
  CHECK(song().length == 10000);
  key("Delete");
  hold(ImGuiMod_Alt);
  click(at(4040, 60));
  hold(0);
  CHECK(song().notes.back().start > 4020);
  key("Q");
  CHECK(song().notes.back().start == 4000);
  key("Ctrl+Z");
  CHECK(editor.sound.selection().empty());
}

TEST_CASE_FIXTURE(Composer, "piano roll: tempo, intro, repeated stretch, mute and solo") {
  drag(at(2030, 69), at(2480, 69));
  drag(above(20, 1), above(2000, 1));
  CHECK(song().loop_start == 2000);
  drag(above(2000, 0), above(3000, 0));
  hear(1000);
  key("Space");
  CHECK(std::abs(hertz_of(hear(1400), 1100, 1400) - 440) < 3);
  CHECK(editor.sound.playhead().ms == 2400);
  click(widget("Mute 0"));
  CHECK(peak_of(hear(1000), 100, 1000) == 0);
  click(widget("Solo 0"));
  CHECK(peak_of(hear(1000), 100, 1000) > 0.03);
  key("Space");
  CHECK_FALSE(editor.sound.playing());
  enter("Tempo", "60");
  CHECK(song().notes == Notes{{4000, 1000, 69}});
  CHECK((song().length == 16000 && song().loop_start == 4000 && steps() == 3));
}

TEST_CASE_FIXTURE(Composer, "songs and tracks are added, renamed, copied and deleted") {
  click(at(30, 60));
  enter("song name", "Reel");
  enter("track name", "Fiddle");
  enter("Attack", "55");
  enter("Joins on", "2");
  click(widget("duplicate_track"));
  const Track copy = song().tracks.at(4);
  CHECK((copy.name == "Fiddle 2" && copy.attack == 55 && copy.first_pass == 2));
  click(widget("track 0"));
  click(widget("delete_track"));
  CHECK(song().notes == Notes{{0, 125, 60, 3}});
  click(widget("duplicate_song"));
  click(widget("use_song"));
  CHECK(find_song(editor.world(), editor.map()->song)->name == "Reel 2");
  click(widget("delete_song"));
  CHECK((editor.world().songs.size() == 1 && !editor.map()->song));
}

TEST_CASE_FIXTURE(Composer, "a note changed while the game runs is heard on the next frame") {
  drag(at(530, 69), at(980, 69));
  click(widget("use_song"));
  hear(1000);
  key("F5");
  REQUIRE(editor.playtest.running());
  CHECK(peak_of(hear(490), 0, 490) == 0);
  run_action(editor, "octave_up");
  frame();
  std::vector<float> sound(sample_rate / 10);
  editor.playtest.render_sound(sound);
  CHECK(std::abs(hertz_of(sound, 20, 100) - 880) < 4);
}

TEST_CASE_FIXTURE(Composer, "effects: presets and Randomize change the world's copy, which can be dropped") {
  click(widget("effects"));
  click(widget("sound Door"));
  CHECK(peak_of(hear(200), 0, 200) > 0.01);
  CHECK(editor.world().effects.empty());
  const Song built_in = song();
  click(widget("preset Laser"));
  const Song laser = *find_effect(editor.world(), "door"_id);
  CHECK(laser.notes.at(0).slide_cents < -1000);
  hear(2000);
  enter("Slide", "300");
  CHECK(song().notes.at(0).slide_cents == 300);
  CHECK(peak_of(hear(100), 0, 100) > 0.01);
  click(widget("randomize_effect"));
  CHECK((song().notes != laser.notes && song().name == "Door" && steps() == 3));
  click(widget("revert_sound"));
  CHECK((editor.world().effects.empty() && song() == built_in));
}

TEST_CASE_FIXTURE(Composer, "a song is exported, folded to fit .bs, and dropped back into the world") {
  const Scratch scratch;
  click(at(30, 60));
  for (int i = 0; i < 4; ++i) key("Shift+UpArrow");
  command("Export as MIDI");
  choose_file(*this, scratch / "tune.mid");
  command("Export as BinarySong");
  REQUIRE(editor.questions.size() == 1);
  CHECK(editor.questions[0].text.find("C8 (key 108) at 0 ms") != std::string::npos);
  key("Enter");
  settle();
  choose_file(*this, scratch / "tune.bs");
  CHECK(song().notes == Notes{{0, 125, 108}});
  for (const auto& [name, note] : {std::pair{"tune.mid", Note{0, 125, 108}}, {"tune.bs", Note{0, 112, 96}}}) {
    run_action(editor, "workspace_map");
    drop_files(editor, {(scratch / name).string()});
    settle();
    CHECK((song().notes == Notes{note} && shows("notes")));
  }
  drop_files(editor, {scratch.write("bad.mid", "MThd").string()});
  settle();
  CHECK(editor.questions.at(0).text.find("cut short") != std::string::npos);
  CHECK((editor.world().songs.size() == 3 && editor.world().maps.size() == 1));
}

TEST_CASE_FIXTURE(Composer, "a ten-minute song costs no more to draw than its pixels") {
  editor.sound.edit("Fill", [](Song& song) {
    song.length = 600000;
    for (int i = 0; i < 60000; ++i) song.notes.push_back({i * 10, 120, 48 + i * 7 % 30, i % 4});
    return Done{};
  });
  key("0");
  CHECK(editor.sound.roll.view.span_ms >= 600000);
  CHECK(ImGui::GetDrawData()->TotalVtxCount < 30000);
  editor.sound.all_tracks = true;
  editor.sound.select(editor.sound.notes_where([](const Note&) { return true; }));
  frame();
  CHECK(editor.sound.selection().size() == song().notes.size());
  CHECK(ImGui::GetDrawData()->TotalVtxCount < 30000);
}

}  // namespace
}  // namespace skerry::test
