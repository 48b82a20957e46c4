#include <cmath>
#include <deque>
#include <limits>

#include "editor/io/failure.hpp"
#include "editor/io/files.hpp"
#include "editor/io/json.hpp"
#include "editor/project/layout.hpp"
#include "editor/project/part_text.hpp"
#include "editor/project/row_text.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry::project {

/// Rows whose cells wait for the second pass.
struct UnreadGrid {
  Grid* grid;
  Json rows;
  std::string file;
  std::string place;
};

namespace {

/// A JSON value and the way to it, which is spelled out only if there is an error.
struct Node {
  Json& json;
  const Node* parent = nullptr;
  std::string_view key;
  size_t index = 0;

  std::string place() const {
    if (!parent) return "";
    const std::string outer = parent->place();
    return key.empty() ? cat(outer, "[", index, "]") : cat(outer, outer.empty() ? "" : ".", key);
  }
  [[noreturn]] void refuse(const std::string& cause) const { fail(place(), cause); }
  void expect(bool holds, const char* what) const {
    if (!holds) refuse(cat("expected ", what));
  }
  void require(const Status& status) const {
    if (!status) refuse(status.error().cause);
  }

  Node operator[](size_t at) const { return {json[at], this, {}, at}; }
  size_t array_size() const {
    expect(json.is_array(), "an array");
    return json.size();
  }
  const std::string& text(const char* what = "a string") const {
    expect(json.is_string(), what);
    return json.get_ref<const std::string&>();
  }
  template <class T>
  T parsed(std::optional<T> (*parse)(std::string_view), const char* what) const {
    const std::optional<T> value = parse(text(what));
    expect(value.has_value(), what);
    return *value;
  }
  /// `take` says whether it knows the member.
  void for_each_member(const std::function<bool(const Node&)>& take) const {
    expect(json.is_object(), "an object");
    for (auto& [name, value] : json.get_ref<Json::object_t&>()) {
      if (!take({value, this, name}))
        refuse(cat("unknown key ", json_quoted(name), "; it is misspelled, or from a newer Skerry"));
    }
  }
  template <class Names>
  size_t choice(std::string_view name, const Names& names) const {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found != names.end()) return found - names.begin();
    std::string known;
    for (const std::string_view each : names) known += cat(known.empty() ? "" : ", ", each);
    refuse(cat(json_quoted(name), " is not one of ", known));
  }
};

/// Leaves room for foreign data that is as deep as an import allows.
constexpr int max_file_depth = 256;

Json parse_file(std::string_view text) {
  Result<Json> json = parse_json(text, max_file_depth);
  if (json) return std::move(*json);
  constexpr std::string_view marker = "<<<<<<< ";
  const size_t at = text.find(cat("\n", marker)) + 1;
  if (!text.substr(at).starts_with(marker)) fail(json.error());
  fail(place_in_text(text, at), "the file has git conflict markers; finish the merge first");
}

void take_version(Json& manifest) {
  const auto version = manifest.find("skerry");
  if (version == manifest.end() || !version->is_number_unsigned() || *version == 0)
    fail("", "it is not a Skerry manifest: it has no \"skerry\" version number");
  if (*version > format_version) {
    fail("", cat("the project has format ", json_text(*version),
                 ", from a newer Skerry; this one reads format ", format_version));
  }
  manifest.erase(version);
}

void read_rows(UnreadGrid& unread) {
  const Rect bounds = unread.grid->bounds();
  if (bounds.empty()) fail({unread.file, unread.place, "only a tile layer has cells"});
  if (unread.rows.size() != static_cast<size_t>(bounds.height))
    fail({unread.file, unread.place, cat("there are ", unread.rows.size(), " rows, not ", bounds.height)});
  std::vector<Cell> cells(bounds.width);
  for (int row = 0; row < bounds.height; ++row) {
    const Json text = std::move(unread.rows[row]);  // Freed as the cells take its place.
    const Status status = text.is_string()
                              ? parse_cell_row(text.get_ref<const std::string&>(), bounds.y + row, cells)
                              : failure("expected a string");
    if (!status) fail({unread.file, cat(unread.place, "[", row, "]"), status.error().cause});
    unread.grid->write_row({bounds.x, bounds.y + row}, cells);
  }
}

Image read_pixels(const Node& node, bool hexadecimal) {
  const size_t height = node.array_size();
  const size_t width = height == 0 ? 0 : node[0].text().size() / (hexadecimal ? 2 : 1);
  Image image{{static_cast<int>(width), static_cast<int>(height)}};
  node.require(validate_image_size(image.size));
  for (size_t y = 0; y < height; ++y) {
    image.indices.resize((y + 1) * width);
    node[y].require(parse_pixel_row(node[y].text(), std::span(image.indices).last(width), hexadecimal));
  }
  return image;
}

}  // namespace

class PartReader::Decoder {
 public:
  Decoder(LoadArtFile load_art_file, LoadSoundFile load_sound_file)
      : load_art_file_(std::move(load_art_file)), load_sound_file_(std::move(load_sound_file)) {}

  template <class T>
  Shared<T> read_file(const std::string& file, std::string text) {
    file_ = file;
    Json json = parse_file(std::exchange(text, {}));
    if constexpr (std::is_same_v<T, World>) take_version(json);
    Shared<T> part;
    read({json}, part);
    return part;
  }

  void read_cells() {
    for (; !unread_.empty(); unread_.pop_front()) read_rows(unread_.front());
  }

 private:
  static void read(const Node& node, bool& out) {
    node.expect(node.json.is_boolean(), "true or false");
    out = node.json.get<bool>();
  }
  static void read(const Node& node, int64_t& out) {
    node.expect(node.json.is_number_integer(), "a whole number");
    out = node.json.get<int64_t>();
    if (out < 0 && node.json.is_number_unsigned()) node.refuse("the number is too large");
  }
  static void read(const Node& node, int& out) {
    int64_t wide = 0;
    read(node, wide);
    out = static_cast<int>(wide);
    if (out != wide) node.refuse("the number is too large");
  }
  static void read(const Node& node, double& out) {
    if (node.json.is_number()) {
      out = node.json.get<double>();
      return;
    }
    constexpr double infinity = std::numeric_limits<double>::infinity();
    constexpr std::array<std::string_view, 3> words{"inf", "-inf", "nan"};
    const auto word = std::find(words.begin(), words.end(), node.text("a number"));
    node.expect(word != words.end(), "a number");
    out = std::array{infinity, -infinity, std::nan("")}[word - words.begin()];
  }
  static void read(const Node& node, std::string& out) { out = node.text(); }
  static void read(const Node& node, Id& out) {
    out = node.parsed(Id::parse, "an id: up to 12 digits and lower-case letters");
  }
  static void read(const Node& node, Color& out) {
    out = node.parsed(parse_color, "a color, as \"#ffd75e\"");
  }
  static void read(const Node& node, Cell& out) { out = node.parsed(parse_cell, "a cell, as \"2:17h\""); }
  static void read(const Node& node, Choice& out) { read(node, out.name); }
  static void read(const Node& node, MapRef& out) { read(node, out.map); }
  static void read(const Node& node, FileName& out) { read(node, out.path); }
  void read(const Node& node, SoundFile& out) { out = load_sound_file_(node.text()); }
  void read(const Node& node, Array& out) { read(node, out.items); }
  void read(const Node& node, Record& out) { read(node, out.members); }

  template <class T>
    requires std::is_enum_v<T>
  static void read(const Node& node, T& out) {
    out = static_cast<T>(node.choice(node.text(), schema::names(schema::Of<T>{})));
  }

  static void read(const Node& node, Foreign& out) {
    node.expect(node.json.is_object(), "an object");
    out.json = json_text(node.json);
  }

  void read(const Node& node, Value& out) {
    if (nesting_++ > limits::nesting) node.refuse(cat("values nest at most ", limits::nesting, " deep"));
    node.expect(node.json.is_object() && node.json.size() == 1, "a value with its type, as {\"int\": 3}");
    node.for_each_member([&](const Node& member) {
      out = blank_value(node.choice(member.key, value_type_names));
      std::visit([&](auto& held) { this->read(member, held); }, out);
      return true;
    });
    --nesting_;
  }

  void read(const Node& node, Grid& out) {
    node.expect(node.json.is_array(), "an array of rows");
    unread_.push_back({&out, std::move(node.json), file_, node.place()});
  }

  void read(const Node& node, Art& out) {
    std::string path;
    int sources = 0;
    node.for_each_member([&](const Node& member) {
      if (member.key == "size") return read(member, out.size), true;
      if (member.key == "key") return read(member, out.key.emplace()), true;
      if (member.key == "palette") return read(member, out.palette), true;
      if (member.key == "file") return ++sources, read(member, path), true;
      if (member.key != "rows" && member.key != "hex_rows") return false;
      ++sources;
      out.image = read_pixels(member, member.key == "hex_rows");
      return true;
    });
    node.expect(sources <= 1, "only one of \"rows\", \"hex_rows\" and \"file\"");
    if (out.image) out.size = out.image->size;
    if (!path.empty()) load_art_file_(out, path);
  }

  template <class T>
  void read(const Node& node, Shared<T>& out) {
    out = T{};
    read(node, out.edit());
  }

  template <class T>
  void read(const Node& node, std::vector<T>& out) {
    const size_t size = node.array_size();
    if (std::is_same_v<T, Shared<Layer>> && size > limits::layers)
      node.refuse(cat("a map has at most ", limits::layers, " layers"));
    for (size_t i = 0; i < size; ++i) read(node[i], out.emplace_back());
  }

  template <schema::Tuple T>
  void read(const Node& node, T& out) {
    const size_t size = node.array_size();
    size_t index = 0;
    schema::describe(schema::Of<T>{}, [&](const char*, auto field, auto) {
      if (index < size) this->read(node[index], out.*field);
      ++index;
    });
    const bool may_be_short = std::is_same_v<T, Note>;
    if (size > index || (size < index && !may_be_short))
      node.refuse(cat("expected ", may_be_short ? "up to " : "", index, " numbers"));
  }

  template <schema::Described T>
    requires(!schema::Tuple<T>)
  void read(const Node& node, T& out) {
    const size_t first_grid = unread_.size();
    node.for_each_member([&](const Node& member) {
      bool known = false;
      schema::describe(schema::Of<T>{}, [&]<class Where>(std::string_view name, auto field, Where) {
        if constexpr (!std::is_same_v<Where, schema::OwnFiles>) {
          if (known || name != member.key) return;
          known = true;
          this->read(member, out.*field);
        }
      });
      return known;
    });
    if constexpr (std::is_same_v<T, Map> || std::is_same_v<T, Stamp>) size_grids(node, out, first_grid);
  }

  /// Gives a grid its bounds, if they and the `total` of cells so far are within the limits.
  static void claim(const Node& node, Grid& grid, Rect bounds, Size cell_size, int64_t& total) {
    node.require(validate_grid_size(bounds, cell_size));
    node.require(validate_cell_count(total += bounds.area()));
    grid = Grid(bounds);
  }

  void size_grids(const Node& node, Map& map, size_t first_grid) {
    node.require(validate_grid_size(map.bounds, map.cell_size));
    for (Shared<Layer>& shared : map.layers) {
      Layer& layer = shared.edit();
      if (const Rect area = layer.derivation.pinned_area; area != Rect{})
        claim(node, layer.pinned, area, {1, 1}, map_cells_);
      if (layer.kind != LayerKind::tiles) continue;
      claim(node, layer.cells, layer_bounds(map, layer), layer_cell_size(map, layer), map_cells_);
      // Kept cells have bounds only if the file has rows for them.
      for (size_t i = first_grid; i < unread_.size(); ++i) {
        if (unread_[i].grid == &layer.kept) layer.kept = layer.cells;
      }
    }
  }

  void size_grids(const Node& node, Stamp& stamp, size_t /*first_grid*/) {
    claim(node, stamp.cells, Rect::at({}, stamp.size), {1, 1}, stamp_cells_);
  }

  LoadArtFile load_art_file_;
  LoadSoundFile load_sound_file_;
  std::string file_;
  std::deque<UnreadGrid> unread_;
  int64_t map_cells_ = 0;
  int64_t stamp_cells_ = 0;
  int nesting_ = 0;
};

PartReader::PartReader(LoadArtFile load_art_file, LoadSoundFile load_sound_file)
    : decoder_(std::make_unique<Decoder>(std::move(load_art_file), std::move(load_sound_file))) {}
PartReader::~PartReader() = default;

template <class T>
Shared<T> PartReader::read(const std::string& file, std::string text) {
  return must(guarded(file, [&] { return decoder_->read_file<T>(file, std::move(text)); }));
}

template Shared<World> PartReader::read(const std::string&, std::string);
template Shared<Map> PartReader::read(const std::string&, std::string);
template Shared<Tileset> PartReader::read(const std::string&, std::string);
template Shared<Song> PartReader::read(const std::string&, std::string);

void PartReader::read_cells() { decoder_->read_cells(); }

std::optional<Id> id_in_part_text(std::string_view text) {
  const Result<Json> json = parse_json(text, max_file_depth);
  if (!json || !json->contains("id") || !json->at("id").is_string()) return std::nullopt;
  return Id::parse(json->at("id").get_ref<const std::string&>());
}

}  // namespace skerry::project
