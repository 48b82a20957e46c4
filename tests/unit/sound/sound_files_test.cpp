#include <sndfile.h>

#include "editor/document/sound/instruments.hpp"
#include "editor/document/sound/song_edits.hpp"
#include "editor/formats/formats.hpp"
#include "editor/formats/sound/binary_song.hpp"
#include "editor/formats/sound/midi.hpp"
#include "editor/project/project_folder.hpp"
#include "resources/builtin.hpp"
#include "runtime/game/player.hpp"
#include "runtime/hosts/tape/file_tape.hpp"
#include "shared/base/text.hpp"
#include "shared/world/validate.hpp"
#include "tests/support/files.hpp"
#include "tests/support/generated.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

std::string from_hex(std::string_view digits) {
  std::string bytes;
  for (const std::string_view pair : split(digits)) bytes += static_cast<char>(*parse_integer(pair, 16));
  return bytes;
}

/// At 100 ticks a beat.
std::string midi_file(const std::vector<std::string>& tracks) {
  std::string file = cat("MThd", from_hex(cat("0 0 0 6 0 1 0 ", tracks.size(), " 0 64")));
  for (const std::string& track : tracks)
    file += cat("MTrk", from_hex(cat("0 0 0 ", hex(split(track).size(), 2), " ", track)));
  return file;
}

TEST_CASE("MIDI: tempo tracks, running status, drums, end keys and long notes are read") {
  std::vector<std::string> losses;
  const Song song = ok(decode_midi(
      midi_file({"64 ff 51 3 0f 42 40", "0 ff 3 2 4b e9  0 9f 0 7f  0 7f 20  64 7f 0  87 68 8f 0 0",
                 "32 99 24 50  0 e9 0 50  1 89 24 0  0 25 0"}),
      losses));
  CHECK(song.notes == Notes{{0, 10500, 0, 5}, {0, 500, 127, 5, 0, 0, 32}, {250, 5, 36, 4, 0, 0, 80}});
  CHECK(song.length == 10500);
  CHECK(song.tempo == 120);
  CHECK(song.tracks[4].wave == Wave::drums);
  CHECK(song.tracks[5].name == "K\xC3\xA9");
  REQUIRE(losses.size() == 3);
  CHECK(losses[0].starts_with("1 tempo change"));
  CHECK(losses[2] == "1 pitch bend left out");
}

TEST_CASE("MIDI: all 16 channels and 128 keys come back to the millisecond, at any tempo") {
  for (const int tempo : {1, 47, 120, 1000}) {
    Song song{
        .length = 200000, .tempo = tempo, .tracks = std::vector<Track>(16), .loop_start = 1234, .meter = 3};
    song.tracks[9].wave = Wave::drums;
    for (int key = 0; key <= highest_key; ++key)
      song.notes.push_back({key * 1001, key * 333, key, key % 16, 0, 0, std::max(key, 1)});
    std::vector<std::string> losses;
    const Song back = ok(decode_midi(encode_midi(song, losses), losses));
    CHECK(back.notes == song.notes);
    CHECK((back.length == song.length && back.loop_start == 1234 && back.meter == 3 && losses.empty()));
    CHECK(back.tracks[9].wave == Wave::drums);
  }
}

TEST_CASE("MIDI: padding after the last track is passed over") {
  std::vector<std::string> losses;
  const std::string file = midi_file({"0 90 40 40  64 80 40 0"});
  const Song song = ok(decode_midi(file, losses));
  for (const char* padding : {"0", "d a", "1a 1a 1a 1a 1a 1a 1a 1a 1a"})
    CHECK((ok(decode_midi(file + from_hex(padding), losses)) == song));
}

TEST_CASE("MIDI: a song of nothing but waits is refused, as its file would not open") {
  const test::Scratch folder;
  const World world = ok(load_world(folder.write("waits.bs", "oOg").string())).world;
  const auto written = export_world(world, folder / "waits.mid");
  REQUIRE_FALSE(written);
  CHECK(written.error().cause == "it has no notes to write");
  CHECK_FALSE(std::filesystem::exists(folder / "waits.mid"));
}

TEST_CASE("MIDI: a file cut anywhere is refused, and no changed byte gives a bad song") {
  std::vector<std::string> losses;
  const std::string file = encode_midi(*find_song(builtin_library(), "victory"_id), losses);
  for (size_t at = 0; at < file.size(); ++at) {
    CHECK(refusal(decode_midi(file.substr(0, at), losses)) ==
          doctest::Contains(at < 4 ? "not a MIDI file" : "cut short"));
    std::string damaged = file;
    damaged[at] = static_cast<char>(scramble(at));
    if (const Result<Song> song = decode_midi(damaged, losses)) ok(validate(*song));
  }
  CHECK(refusal(decode_midi(midi_file({"0 40 40"}), losses)) == "byte 23: an event has no status byte");
  CHECK(refusal(decode_midi(midi_file({"ff ff ff 7f 90 40 40"}), losses)) == doctest::Contains("4 hours"));
}

TEST_CASE(".bs: waits take the fewest bytes, and what does not fit is named or folded") {
  std::vector<std::string> losses;
  Song song{.length = 8704, .tracks = binary_song_tracks(), .notes = {{128, 15, 39, 0}, {384, 2000, 102, 3}}};
  CHECK(ok(encode_binary_song(song, losses)) == from_hex("7f c0 00 81 ff ff bf 7f"));
  CHECK(losses == std::vector<std::string>{"1 hold capped at 1008 ms, the longest in a .bs file"});
  song.tracks.push_back({"Piccolo"});
  song.notes.push_back({500, 16, 120, 4});
  CHECK(refusal(encode_binary_song(song, losses)) ==
        doctest::Contains("note C9 (key 120) at 500 ms on track 5 \"Piccolo\""));
  CHECK(folded_for_binary_song(song).notes.back() == Note{500, 16, 96, 0});
  CHECK(refusal(decode_binary_song(from_hex("7f c0"))) == doctest::Contains("byte 1: the file is cut short"));
}

/// Two seconds in stereo: 440 Hz and then 660 Hz.
Path write_recording(const Path& file, int format, int rate) {
  SF_INFO info{.samplerate = rate, .channels = 2, .format = format};
  SNDFILE* out = sf_open(file.c_str(), SFM_WRITE, &info);
  REQUIRE(out);
  for (int second = 0; second < 2; ++second) {
    std::vector<double> frames;
    for (int i = 0; i < rate; ++i)
      frames.insert(frames.end(), 2, 0.5 * std::sin(2 * M_PI * (440 + 220 * second) * i / rate));
    sf_writef_double(out, frames.data(), rate);
  }
  sf_close(out);
  return file;
}

TEST_CASE("recordings travel in projects and packs, and play in tune at any rate") {
  const Scratch scratch;
  for (const Path& file :
       {write_recording(scratch / "a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 96000),
        write_recording(scratch / "b.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 22050),
        write_recording(scratch / "c.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100)}) {
    CAPTURE(file);
    const std::string bytes = ok(read_file(file));
    World world = generated({"archipelago", 1});
    world.songs = ok(load_world(file.string())).world.songs;
    world.songs[0].edit().loop_start = 1000;
    world.maps[0].edit().song = world.songs[0]->id;
    const Path project = scratch / file.stem().string();
    ok(export_world(world, project));
    const Files stored = files_in(project / "recordings");
    REQUIRE(stored.size() == 1);
    CHECK((stored.begin()->second == bytes && extension_of(stored.begin()->first) == extension_of(file)));
    ok(export_world(ok(load_world(project.string())).world, scratch / "game.skpack"));
    CHECK(stamp_of(scratch / "game.skpack").size < std::ssize(bytes) + 2000);

    const auto player =
        ok(Player::open(ok(load_world((scratch / "game.skpack").string())).world, 0, open_file_tape));
    player->advance(1.0 / 60);
    std::vector<float> sound(size_t{3} * sample_rate);
    player->render_sound(sound);
    CHECK(std::abs(hertz_of(sound, 100, 900) - 440) < 0.1);
    CHECK(std::abs(hertz_of(sound, 1100, 1900) - 660) < 0.1);
    CHECK(std::abs(hertz_of(sound, 2100, 2900) - 660) < 0.1);
    CHECK(std::abs(peak_of(sound, 100, 900) - 0.3) < 0.02);

    ok(export_world(world, scratch / "out.wav"));
    CHECK(std::abs(ok(load_world((scratch / "out.wav").string())).world.songs[0]->length - 2000) < 10);
    CHECK(refusal(export_world(world, scratch / "out.mid")) == doctest::Contains("it is a recording"));
    const Path half = scratch.write("half" + extension_of(file), bytes.substr(0, bytes.size() * 9 / 10));
    CHECK(refusal(load_world(half.string())) == doctest::Contains("cut short"));
  }
  CHECK(ok(load_world((scratch / "c.mp3").string())).notes.empty());
  std::string untagged = ok(read_file(scratch / "c.mp3"));
  untagged.erase(0, untagged.find("\xFF\xFB", untagged.find("Xing")));
  CHECK(ok(load_world(scratch.write("old.mp3", untagged).string())).notes.at(0).find("estimated") !=
        std::string::npos);
  CHECK(refusal(load_world(scratch.write("words.mp3", "la la la").string())) ==
        doctest::Contains("not an MP3"));
}

TEST_CASE("a recording's file stays while its song does, and a missing one is named") {
  const Scratch scratch;
  World world =
      ok(load_world(write_recording(scratch / "a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 8000).string()))
          .world;
  ProjectFolder project = ok(ProjectFolder::create(scratch / "game", world, ProjectFolder::IfExists::refuse));
  const auto save = [&](const World& saved) {
    REQUIRE(ok(project.save(saved, ProjectFolder::IfChanged::refuse)).saved());
  };
  world.title = "Renamed";
  save(world);
  save({.title = "Silent", .library = world.library});
  CHECK(files_in(scratch / "game").size() == 1);
  save(world);
  world.songs[0].edit().loop_start = 500;
  save(world);
  CHECK(ok(load_world((scratch / "game").string())).world == world);
  std::filesystem::remove_all(scratch / "game/recordings");
  CHECK(refusal(load_world((scratch / "game").string())) ==
        doctest::Contains("has no recording \"recordings/"));
}

}  // namespace
}  // namespace skerry::test
