// Songs, effects and tracks. note_actions.cpp has what works on notes.

#include "editor/document/sound/instruments.hpp"
#include "editor/formats/sound/binary_song.hpp"
#include "editor/session/action_list.hpp"
#include "editor/session/sharing.hpp"
#include "editor/session/sound/note_actions.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

bool has_sound(const Editor& editor) { return static_cast<bool>(editor.sound.song()); }
bool shows_effect(const Editor& editor) { return editor.sound.current().effect; }
bool shows_song(const Editor& editor) { return has_sound(editor) && !shows_effect(editor); }
bool shows_notes(const Editor& editor) { return editor.sound.has_notes(); }

void add_song(Editor& editor, std::string_view label, Song song) {
  song.id = editor.fresh_id();
  song.name = unused_name(song.name,
                          [&](const std::string& name) { return has_name(all_songs(editor.world()), name); });
  editor.edit(label, [&](World& world) { return put_sound(world, song, false), Done{}; });
  editor.sound.open({song.id});
  editor.workspace = Workspace::sound;
}

void remove_current(Editor& editor, std::string_view label) {
  const SoundRef sound = editor.sound.current();
  const auto& maps = editor.world().maps;
  const auto users =
      std::count_if(maps.begin(), maps.end(), [&](const auto& map) { return map->song == sound.id; });
  editor.edit(label, [&](World& world) { return remove_sound(world, sound), Done{}; });
  editor.sound.open(editor.sound.current());
  if (users > 0 && !is_built_in(editor.world(), sound))
    editor.warn(failure(cat("it was the song of ", counted(users, "map"), ". Undo brings it back")));
  if (sound.effect) editor.sound.play();
}

void export_sound(Editor& editor, const std::string& extension) {
  const Shared<Song> song = editor.sound.song();
  const Status fits = extension == ".bs" ? fits_binary_song(*song) : Done{};
  if (fits) return export_as(editor, extension, {.song = song});
  editor.ask({"The song does not fit a .bs file",
              cat("The first that does not is ", fits.error().message(),
                  ".\n\nFolding moves keys by octaves and later tracks onto the first four, and leaves drums "
                  "out. It changes only the file."),
              {{"Fold into range",
                [&editor, song] { export_as(editor, ".bs", {.song = folded_for_binary_song(*song)}); }},
               {"Cancel"}}});
}

void delete_chosen_track(Editor& editor) {
  SoundStudio& studio = editor.sound;
  const int track = studio.track();
  studio.edit("Delete track", [&](Song& song) { return delete_track(song, track), Done{}; });
  const uint64_t earlier = (uint64_t{1} << track) - 1;
  for (uint64_t* bits : {&studio.muted, &studio.soloed}) *bits = (*bits & earlier) | (*bits >> 1 & ~earlier);
}

void add_track_by(Editor& editor, std::string_view label, const SoundStudio::Work& work) {
  if (editor.sound.edit(label, work))
    editor.sound.choose_track(static_cast<int>(editor.sound.song()->tracks.size()) - 1);
}

void add_song_actions(ActionList& list) {
  list.group("Sound");
  list.add({"new_song", "New Song", "", "Start a song with a lead, a harmony, a bass and drums.",
            [](Editor& editor) { add_song(editor, "Add song", starter_song({}, "Song")); }});
  list.add({"import_song", "Import Song or Recording...", "", "Add a MIDI, .bs, MP3, Ogg or WAV file.",
            [](Editor& editor) { ask_to_import(editor, "Import"); }});
  list.in(Workspace::sound);
  list.add({"duplicate_song", "Duplicate Song", "", "Add a copy of this song.",
            [](Editor& editor) { add_song(editor, "Duplicate song", *editor.sound.song()); }, shows_song});
  list.add({"delete_song", "Delete Song", "", "Delete this song. The built-in ones stay.",
            [](Editor& editor) { remove_current(editor, "Delete song"); },
            [](const Editor& editor) {
              return shows_song(editor) && !is_built_in(editor.world(), editor.sound.current());
            }});
  list.add({"revert_sound", "Back to the Built-in Sound", "", "Drop your changes to this song or effect.",
            [](Editor& editor) { remove_current(editor, "Restore built-in sound"); },
            [](const Editor& editor) {
              return is_built_in(editor.world(), editor.sound.current()) &&
                     is_own(editor.world(), editor.sound.current());
            }});
  list.add({"use_song", "Play on This Map", "", "Make this the song of the open map.",
            [](Editor& editor) {
              const Id song = editor.sound.current().id;
              editor.edit("Set song", [&](World& world) {
                Map& map = *edit_by_id(world.maps, editor.map_id());
                map.song = map.song == song ? Id{} : song;
                return Done{};
              });
            },
            [](const Editor& editor) { return shows_song(editor) && has_map(editor); },
            [](const Editor& editor) {
              return has_map(editor) && SoundRef{editor.map()->song} == editor.sound.current();
            }});

  list.group("Sound");
  list.add({"export_midi", "Export as MIDI...", "", "Write this song's notes as a standard MIDI file.",
            [](Editor& editor) { export_sound(editor, ".mid"); }, shows_notes});
  list.add({"export_bs", "Export as BinarySong...", "",
            "Write this song as a .bs file: four tracks, 64 keys.",
            [](Editor& editor) { export_sound(editor, ".bs"); }, shows_notes});
  list.add({"export_sound", "Export as WAV...", "", "Write this song or effect as sound.",
            [](Editor& editor) { export_sound(editor, ".wav"); }, has_sound});
}

void add_track_actions(ActionList& list) {
  list.group("Sound");
  list.add({"add_track", "Add Track", "", "Add another instrument.",
            [](Editor& editor) { add_instrument(editor, instrument_presets().front()); },
            [](const Editor& editor) { return has_sound(editor) && !editor.sound.song()->recording; }});
  list.add({"duplicate_track", "Duplicate Track", "", "Add a copy of this track and its notes.",
            [](Editor& editor) {
              add_track_by(editor, "Duplicate track",
                           [&](Song& song) { return duplicate_track(song, editor.sound.track()); });
            },
            shows_notes});
  list.add(
      {"delete_track", "Delete Track", "", "Delete this track and its notes.", delete_chosen_track,
       [](const Editor& editor) { return shows_notes(editor) && editor.sound.song()->tracks.size() > 1; }});
  list.add({"randomize_effect", "Randomize Effect", "R", "Replace this effect with a new one of any kind.",
            [](Editor& editor) { use_effect_preset(editor, editor.fresh_seed() % effect_presets().size()); },
            shows_effect});
  list.add({"vary_effect", "Vary Effect", "Shift+R", "Change this effect's pitch and envelope a little.",
            [](Editor& editor) {
              editor.sound.edit("Vary effect", [&](Song& effect) {
                return vary_effect(effect, editor.fresh_seed()), Done{};
              });
            },
            shows_effect});
}

void add_listening_actions(ActionList& list) {
  list.group("Sound");
  list.add({"listen", "Listen or Stop", "Space",
            "Play from the cursor. Drag along the ruler to repeat a stretch.",
            [](Editor& editor) {
              editor.sound.playing() && !shows_effect(editor) ? editor.sound.stop() : editor.sound.play();
            },
            has_sound});
  list.add({"rewind_song", "To the Song's Start", "Home",
            "Put the cursor at the start, and drop the repeated stretch.", [](Editor& editor) {
              editor.sound.region_from = editor.sound.region_to = 0;
              editor.sound.set_cursor(0);
              editor.sound.roll.view.first_ms = 0;
            }});
  list.toggle("follow_playhead", "Follow the Playhead", "F", "Turn the page as the song plays.",
              [](Editor& editor) -> bool& { return editor.sound.follows; });
  list.group("View");
  list.add({"roll_zoom_in", "Zoom In on Time", "= Ctrl+= KeypadAdd",
            "Look closer. So does Ctrl with the wheel.",
            [](Editor& editor) { editor.sound.roll.view.zoom(1.5); }});
  list.add({"roll_zoom_out", "Zoom Out in Time", "- Ctrl+- KeypadSubtract", "See more of the song.",
            [](Editor& editor) { editor.sound.roll.view.zoom(1 / 1.5); }});
  list.add({"roll_fit", "Fit the Song in View", "0", "Show the whole song.",
            [](Editor& editor) { editor.sound.roll.view.fit(editor.sound.song()->length); }, has_sound});
}

}  // namespace

void add_sound_actions(ActionList& list) {
  add_song_actions(list);
  add_track_actions(list);
  add_listening_actions(list);
  add_note_actions(list);
}

void add_instrument(Editor& editor, const Track& instrument) {
  add_track_by(editor, "Add track", [&](Song& song) { return add_track(song, instrument); });
}

void use_effect_preset(Editor& editor, size_t preset) {
  SoundStudio& studio = editor.sound;
  studio.edit("Make effect",
              [&](Song& effect) { return make_effect(effect, preset, editor.fresh_seed()), Done{}; });
  studio.open(studio.current());
  studio.play();
}

void import_song(Editor& editor, const std::string& path) {
  editor.jobs.start("Importing", [&editor, path](const auto&) {
    return [&editor, loaded = load_world(path)] {
      if (!loaded) return editor.ask({"It cannot be imported", loaded.error().message(), {{"OK"}}});
      finish_gesture(editor);
      for (const auto& song : loaded->world.songs) add_song(editor, "Import song", *song);
      std::string losses;
      for (const std::string& note : loaded->notes) losses += cat(losses.empty() ? "" : "; ", note);
      if (!losses.empty()) editor.warn(failure(losses));
    };
  });
}

}  // namespace skerry
