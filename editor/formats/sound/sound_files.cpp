#include "editor/formats/sound/sound_files.hpp"

#include "editor/document/sound/song_edits.hpp"
#include "editor/formats/sound/binary_song.hpp"
#include "editor/formats/sound/midi.hpp"
#include "editor/io/failure.hpp"
#include "resources/builtin.hpp"
#include "runtime/audio/synth.hpp"
#include "runtime/hosts/tape/file_tape.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

constexpr int wav_rate = 44100;
constexpr int wav_sample_bytes = 2;
/// Leaves room for effects over a recording that was made as loud as it can be.
constexpr int recording_peak = 600;

void append_little_endian(std::string& out, size_t value, int bytes) {
  for (int i = 0; i < bytes; ++i, value >>= 8) out += static_cast<char>(value);
}

Loaded world_of_song(Song song, const Path& file, std::vector<std::string> notes = {}) {
  song.name = file.stem().string();
  song.id = derived_id({}, song.name);
  must(validate(song));
  return {{.title = song.name, .songs = {song}, .library = &builtin_library()}, std::move(notes)};
}

const Song& song_to_export(const World& world, const ExportOptions& options) {
  if (options.song) return *options.song;
  if (world.maps.empty() && !world.songs.empty()) return *world.songs.front();
  const Map* map = must(map_to_export(world, options));
  const Song* song = find_song(world, map->song);
  if (!song) fail(cat("map \"", map->name, "\""), "it has no song");
  return *song;
}

template <class Encode>
std::string write_notes(const World& world, const ExportOptions& options, Output& output, Encode encode) {
  const Song& song = song_to_export(world, options);
  if (song.recording)
    fail(cat("song \"", sound_name(song), "\""), "it is a recording, which has no notes to write");
  std::vector<std::string> losses;
  std::string bytes = must<std::string>(encode(song, losses));
  for (std::string& loss : losses) output.note(std::move(loss));
  return bytes;
}

/// Decoders pass over a missing end in silence, so a file's own framing is checked here.
bool is_cut_short(std::string_view bytes) {
  const auto byte = [&](size_t at) { return size_t{static_cast<uint8_t>(bytes[at])}; };
  if (bytes.starts_with("RIFF")) {
    if (bytes.size() < 8) return true;
    const size_t claimed = byte(4) | byte(5) << 8 | byte(6) << 16 | byte(7) << 24;
    // A program that streams its output cannot know the size, and claims one beyond all limits.
    return claimed > bytes.size() && claimed < limits::file_bytes;
  }
  if (!bytes.starts_with("OggS")) return false;
  constexpr size_t page_header = 27;
  size_t at = 0;
  bool ended = false;
  while (at + page_header <= bytes.size() && bytes.substr(at).starts_with("OggS")) {
    ended = byte(at + 5) & 4;
    const std::string_view sizes = bytes.substr(at + page_header, byte(at + page_header - 1));
    at += page_header + byte(at + page_header - 1);
    for (const char size : sizes) at += static_cast<uint8_t>(size);
  }
  return !ended || at > bytes.size();
}

}  // namespace

Result<Loaded> read_midi(const Path& file) {
  std::vector<std::string> losses;
  Song song = must(decode_midi(must(read_file(file)), losses));
  return world_of_song(std::move(song), file, std::move(losses));
}

Result<Loaded> read_binary_song(const Path& file) {
  return world_of_song(must(decode_binary_song(must(read_file(file)))), file);
}

Result<Loaded> read_recording(const Path& file) {
  if (stamp_of(file).size > limits::recording_bytes)
    return failure(cat("a recording has at most ", limits::recording_bytes >> 20, " MiB; use Ogg or MP3"));
  Song song{.tracks = {{.name = "Recording", .peak = recording_peak}}, .recording = {must(read_file(file))}};
  if (is_cut_short(*song.recording.bytes)) return failure("the recording is cut short");
  const std::unique_ptr<Tape> tape = must(open_file_tape(song.recording, wav_rate));
  const int64_t samples = tape->length();
  if (!tape->whole()) return failure("the recording is cut short");
  song.length = static_cast<int>(
      std::min<int64_t>(ceil_div<int64_t>(samples * 10, wav_rate / 100), limits::song_ms + 1));
  const auto holds = [&](const char* tag) { return song.recording.bytes->find(tag) != std::string::npos; };
  std::vector<std::string> notes;
  if (extension_of(file) == ".mp3" && !holds("Xing") && !holds("Info")) {
    notes.push_back(cat("the MP3 does not state its length, so it plays for an estimated ",
                        song.length / 1000, " s; if that is wrong, encode it again"));
  }
  return world_of_song(std::move(song), file, std::move(notes));
}

Result<std::string> write_midi(const World& world, const ExportOptions& options, Output& output) {
  // Reading would refuse such a file, taking it for a damaged one.
  if (const Song& song = song_to_export(world, options); song.notes.empty() && !song.recording)
    return Error{"", cat("song \"", sound_name(song), "\""), "it has no notes to write"};
  return write_notes(world, options, output, encode_midi);
}

Result<std::string> write_binary_song(const World& world, const ExportOptions& options, Output& output) {
  return write_notes(world, options, output, encode_binary_song);
}

Result<std::string> write_wav(const World& world, const ExportOptions& options, Output& /*output*/) {
  const Song& song = song_to_export(world, options);
  if (int64_t{song.length} * passes_to_hear_all(song) * wav_rate * wav_sample_bytes / 1000 >
      limits::file_bytes)
    return failure("the song would be over the limit of 1 GiB a file");
  if (song.recording) must(open_file_tape(song.recording, wav_rate));
  const std::vector<int16_t> samples = render_song(song, wav_rate, open_file_tape);
  const size_t data_bytes = samples.size() * wav_sample_bytes;

  std::string wav = "RIFF";
  wav.reserve(44 + data_bytes);
  append_little_endian(wav, 36 + data_bytes, 4);
  wav += "WAVEfmt ";
  append_little_endian(wav, 16, 4);  // The bytes of the next six numbers.
  append_little_endian(wav, 1, 2);   // Plain PCM,
  append_little_endian(wav, 1, 2);   // in mono.
  append_little_endian(wav, wav_rate, 4);
  append_little_endian(wav, size_t{wav_rate} * wav_sample_bytes, 4);
  append_little_endian(wav, wav_sample_bytes, 2);
  append_little_endian(wav, size_t{wav_sample_bytes} * 8, 2);
  wav += "data";
  append_little_endian(wav, data_bytes, 4);
  for (const int16_t sample : samples)
    append_little_endian(wav, static_cast<uint16_t>(sample), wav_sample_bytes);
  return wav;
}

}  // namespace skerry
