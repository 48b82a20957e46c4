#include <cmath>

#include "editor/io/failure.hpp"
#include "editor/io/json.hpp"
#include "editor/project/layout.hpp"
#include "editor/project/part_text.hpp"
#include "editor/project/row_text.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"

namespace skerry::project {
namespace {

/// These get a line for each member, and for each record in their lists. All else stays on one line.
template <class T>
constexpr bool is_block = std::is_same_v<T, World> || std::is_same_v<T, Map> || std::is_same_v<T, Layer> ||
                          std::is_same_v<T, Tileset> || std::is_same_v<T, Song> ||
                          std::is_same_v<T, PatternSet> || std::is_same_v<T, Derivation>;

template <class T>
constexpr bool is_record_list = false;
template <class T>
constexpr bool is_record_list<std::vector<T>> = schema::Described<T> || schema::is_shared<T>;

class Encoder {
 public:
  Encoder(const NameArtFile& name_art_file, const NameSoundFile& name_sound_file)
      : name_art_file_(name_art_file), name_sound_file_(name_sound_file) {}

  template <class T>
  std::string file(const T& part) {
    write(part);
    out_ += '\n';
    return std::move(out_);
  }

 private:
  /// An array or object that is being written.
  struct Group {
    bool lines = false;
    bool empty = true;
  };

  Group open(char bracket, bool lines) {
    out_ += bracket;
    indent_ += lines;
    return {lines};
  }
  void new_line() { (out_ += '\n').append(indent_ * size_t{2}, ' '); }
  void item(Group& group) {
    if (!group.empty) out_ += group.lines ? "," : ", ";
    if (group.lines) new_line();
    group.empty = false;
  }
  void key(Group& group, std::string_view name) {
    item(group);
    out_.append("\"").append(name).append("\": ");
  }
  void close(char bracket, const Group& group) {
    indent_ -= group.lines;
    if (group.lines && !group.empty) new_line();
    out_ += bracket;
  }
  void plain_text(std::string_view text) { out_.append("\"").append(text).append("\""); }

  void write(bool value) { out_ += value ? "true" : "false"; }
  void write(int value) { append(out_, value); }
  void write(int64_t value) { append(out_, value); }
  void write(double value) {
    if (std::isfinite(value)) return append(out_, value == 0 ? 0.0 : value);
    plain_text(std::isnan(value) ? "nan" : cat(value));
  }
  void write(const std::string& text) { out_ += json_quoted(text); }
  void write(Id id) { plain_text(id.text()); }
  void write(Color color) { plain_text(color_text(color)); }
  void write(Cell cell) { plain_text(cell_text(cell)); }
  void write(const Choice& choice) { write(choice.name); }
  void write(const MapRef& reference) { write(reference.map); }
  void write(const FileName& name) { write(name.path); }
  void write(const SoundFile& file) { write(name_sound_file_(file)); }
  void write(const Array& array) { write(array.items); }
  void write(const Record& record) { write(record.members); }

  template <class T>
    requires std::is_enum_v<T>
  void write(T value) {
    plain_text(schema::name_of(value));
  }

  void write(const Foreign& foreign) {
    const Result<Json> json = parse_json(foreign.json);
    if (!json || !json->is_object()) fail("", "foreign data must be a JSON object");
    out_ += json_text(*json);
  }

  void write(const Value& value) {
    if (nesting_++ > limits::nesting) fail("", cat("field values nest at most ", limits::nesting, " deep"));
    Group object = open('{', false);
    key(object, value_type_names[value.index()]);
    std::visit([&](const auto& held) { write(held); }, value);
    close('}', object);
    --nesting_;
  }

  void rows(int count, const std::function<void(int)>& append_row) {
    Group array = open('[', true);
    for (int row = 0; row < count; ++row) {
      item(array);
      out_ += '"';
      append_row(row);
      out_ += '"';
      if (out_.size() > limits::file_bytes) fail("", "it would be over the limit of 1 GiB a file");
    }
    close(']', array);
  }

  void write(const Grid& grid) {
    const Rect bounds = grid.bounds();
    std::vector<Cell> cells(bounds.width);
    rows(bounds.height, [&](int row) {
      grid.read_row({bounds.x, bounds.y + row}, cells);
      append_cell_row(out_, bounds.y + row, cells);
    });
  }

  void write_pixels(Group& object, const Image& image) {
    const bool hexadecimal = std::any_of(image.indices.begin(), image.indices.end(),
                                         [](uint8_t index) { return index > highest_letter_index; });
    const size_t width = image.size.width;
    key(object, hexadecimal ? "hex_rows" : "rows");
    rows(image.size.height, [&](int row) {
      append_pixel_row(out_, std::span(image.indices).subspan(row * width, width), hexadecimal);
    });
  }

  void write(const Art& art) {
    Group object = open('{', false);
    if (art.file.empty() && art.image && art.image->indexed()) {
      write_pixels(object, *art.image);
    } else {
      if (art.image || !art.file.empty()) member(object, "file", name_art_file_(art));
      member(object, "size", art.size);
    }
    if (art.key) member(object, "key", *art.key);
    if (!art.palette.empty()) member(object, "palette", art.palette);
    close('}', object);
  }

  template <class T>
  void write(const Shared<T>& shared) {
    write(*shared);
  }

  template <class T>
  void write(const std::vector<T>& items, bool lines = false) {
    Group array = open('[', lines);
    for (const T& each : items) {
      item(array);
      write(each);
    }
    close(']', array);
  }

  template <class T>
  void member(Group& object, std::string_view name, const T& value) {
    key(object, name);
    if constexpr (is_record_list<T>) {
      write(value, object.lines);
    } else {
      write(value);
    }
  }

  template <schema::Tuple T>
  void write(const T& tuple) {
    // Past the first four, numbers at the end that have their defaults are left off.
    int wanted = 4;
    int index = 0;
    schema::describe(schema::Of<T>{}, [&](const char*, auto field, auto) {
      if (++index > wanted && tuple.*field != schema::defaults<T>().*field) wanted = index;
    });
    Group array = open('[', false);
    schema::describe(schema::Of<T>{}, [&](const char*, auto field, auto) {
      if (wanted-- <= 0) return;
      item(array);
      write(tuple.*field);
    });
    close(']', array);
  }

  template <schema::Described T>
    requires(!schema::Tuple<T>)
  void write(const T& record) {
    Group object = open('{', is_block<T>);
    if constexpr (std::is_same_v<T, World>) member(object, "skerry", format_version);
    schema::describe(schema::Of<T>{}, [&]<class M, class Where>(std::string_view name, M T::* field, Where) {
      if constexpr (!std::is_same_v<Where, schema::OwnFiles>) {
        const bool always = name == "id" || std::is_same_v<M, Value>;
        if (always || !(record.*field == schema::defaults<T>().*field)) member(object, name, record.*field);
      }
    });
    close('}', object);
  }

  const NameArtFile& name_art_file_;
  const NameSoundFile& name_sound_file_;
  std::string out_;
  int indent_ = 0;
  int nesting_ = 0;
};

}  // namespace

template <class T>
std::string part_text(const T& part, const NameArtFile& name_art_file, const NameSoundFile& name_sound_file) {
  return Encoder(name_art_file, name_sound_file).file(part);
}

template std::string part_text(const World&, const NameArtFile&, const NameSoundFile&);
template std::string part_text(const Map&, const NameArtFile&, const NameSoundFile&);
template std::string part_text(const Tileset&, const NameArtFile&, const NameSoundFile&);
template std::string part_text(const Song&, const NameArtFile&, const NameSoundFile&);

}  // namespace skerry::project
