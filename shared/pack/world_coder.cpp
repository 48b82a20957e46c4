#include "shared/pack/world_coder.hpp"

#include <climits>

#include "shared/base/text.hpp"
#include "shared/pack/bulk_coder.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/schema.hpp"

namespace skerry {
namespace {

constexpr int unlikely = -400;
constexpr uint64_t max_packed_ids = uint64_t{1} << 32;

/// A value's own decisions have these contexts, apart from those of its members, which count from 0.
enum Aside : uint32_t { is_set = 1000, item_count, is_packed, id_step, is_next, value_type, project_member };

/// Each `code` encodes its value, or decodes into a blank one.
///
/// A value's context is the way to it, by the places of members in their records. Names play no part.
class WorldCoder {
 public:
  WorldCoder(BitCoder& coder, Models& models, const Coding& coding)
      : coder_(coder),
        models_(models),
        values_(models.values),
        coding_(coding),
        bulk_(coder, models, coding) {}

  /// A record is a flag for each member, and the value of each that is not at its default.
  template <schema::Described T>
  void code(uint32_t context, T& record) {
    if constexpr (std::is_same_v<T, Map>) map_ = &record;
    const uint32_t outer_topic = values_.topic;
    Progress progress{context};
    describe(schema::Of<T>{}, [&](const char*, auto member, auto where) {
      if (next_member(progress, where)) code_member(progress, record, member);
    });
    values_.topic = outer_topic;
  }

 private:
  struct Progress {
    uint32_t record;
    uint32_t member = 0;  ///< The context of the one being coded.
    uint32_t packed = 0;
    uint32_t unpacked = 0;
    uint32_t flags = 0;  ///< Which members were set tells much about the rest.
  };

  // What each member calls is kept out of line, which keeps the web player small.

  /// False to pass over the member.
  [[gnu::noinline]] bool next_member(Progress& progress, schema::Everywhere where) const {
    if (coder_.failed() || where.since > coding_.format) return false;
    progress.member = with(progress.record, progress.packed++);
    return true;
  }
  bool next_member(Progress& progress, schema::ProjectOnly /*where*/) const {
    if (only_decodes || coder_.failed() || !coding_.whole) return false;
    progress.member = with(progress.record, project_member + progress.unpacked++);
    return true;
  }

  [[gnu::noinline]] bool code_presence(Progress& progress, bool present) {
    present = values_.flag(with(progress.member, is_set), present, progress.flags, unlikely);
    progress.flags = with(progress.flags, present);
    return present;
  }

  template <class T>
  [[gnu::noinline]] void code_plainly(Progress& progress, T& value, const T& usual) {
    if constexpr (std::is_same_v<T, bool>) {
      value = code_presence(progress, value != usual) != usual;
    } else if constexpr (schema::is_vector<T>) {
      if (code_presence(progress, !value.empty())) code_items(progress.member, value, 1);
    } else {
      if (!code_presence(progress, !coder_.decoding() && !(value == usual))) return;
      // Its zeros are left out, so it must not start from the record's default, as a parallax of 1, 1.
      if constexpr (schema::Tuple<T>) value = coder_.decoding() ? T{} : value;
      code(progress.member, value);
    }
  }

  /// Some members are coded with the help of the rest of their record.
  template <class Owner, class T>
  void code_member(Progress& progress, Owner& owner, T Owner::* member) {
    T& value = owner.*member;
    if constexpr (std::is_same_v<T, Grid>) {
      bulk_.code_grid(*map_, owner, value);
    } else if constexpr (std::is_same_v<Owner, Entity> && std::is_same_v<T, Vec2>) {
      if (member == &Entity::position) return bulk_.code_position(progress.member, *map_, value);
      if (code_presence(progress, value != Vec2{})) bulk_.code_extent(progress.member, *map_, value);
    } else {
      if constexpr (requires { requires std::is_same_v<decltype(owner.id), T>; }) {
        if (member == &Owner::id) return define_id(progress.member, value);
      }
      // What a decoder has not come to yet is at its default.
      code_plainly(progress, value, only_decodes ? value : schema::defaults<Owner>().*member);
      if constexpr (std::is_same_v<T, std::string>) {
        if (const uint32_t topic = topic_of(owner, value)) values_.topic = topic;
      }
    }
  }

  /// The texts that say what the rest of their record is about.
  static uint32_t topic_of(const auto& /*owner*/, const std::string& /*text*/) { return 0; }
  static uint32_t topic_of(const Map& map, const std::string& text) {
    return &text == &map.rules ? context_of(text) : 0;
  }
  static uint32_t topic_of(const Entity& entity, const std::string& text) {
    return &text == &entity.type ? context_of(text) : 0;
  }
  static uint32_t topic_of(const Field& /*field*/, const std::string& text) { return context_of(text); }
  static uint32_t topic_of(const Layer& /*layer*/, const std::string& text) { return context_of(text); }

  void code(uint32_t context, bool& value) { value = values_.flag(context, value); }
  void code(uint32_t context, int& value) { value = static_cast<int>(values_.integer(context, value)); }
  void code(uint32_t context, int64_t& value) { value = values_.integer(context, value); }
  void code(uint32_t context, double& value) { value = values_.number(context, value); }
  void code(uint32_t context, std::string& value) { value = values_.text(context, value); }
  void code(uint32_t context, Foreign& value) { code(context, value.json); }
  void code(uint32_t context, Choice& value) { code(context, value.name); }
  void code(uint32_t context, FileName& value) { code(context, value.path); }
  void code(uint32_t context, MapRef& value) { code(context, value.map); }
  void code(uint32_t context, Array& value) { code(context, value.items); }
  void code(uint32_t context, Record& value) { code(context, value.members); }
  void code(uint32_t context, Cell& value) {
    value.bits = static_cast<uint32_t>(values_.count(context, value.bits));
  }
  void code(uint32_t context, SoundFile& value) { bulk_.code_recording(context, value); }

  void code(uint32_t context, Art& art) {
    code(context, art.size);
    bulk_.code_image(context, art);
  }

  void code(uint32_t context, Color& color) {
    uint32_t so_far = 0;
    for (uint8_t* level : {&color.r, &color.g, &color.b, &color.a}) {
      context = with(context, 0);
      *level = values_.byte(context, *level, so_far);
      so_far = so_far << 8 | *level;
    }
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  void code(uint32_t context, Enum& value) {
    value = static_cast<Enum>(choice(context, static_cast<size_t>(value), names(schema::Of<Enum>{}).size()));
  }

  /// The coding does not depend on `count`, so that a list of choices can grow at its end.
  size_t choice(uint32_t context, size_t value, size_t count) {
    const uint64_t index = values_.count(context, value);
    if (index >= count) coder_.fail("it holds a choice that needs a newer Skerry");
    return coder_.failed() ? 0 : static_cast<size_t>(index);
  }

  void code(uint32_t context, Id& id) {
    const uint64_t number = id.value - packed_id(0).value;
    if (values_.flag(with(context, is_packed), number < max_packed_ids, 0, unlikely)) {
      const int64_t step = values_.integer(with(context, id_step), static_cast<int64_t>(number - next_id_));
      id = packed_id((next_id_ + static_cast<uint64_t>(step)) % max_packed_ids);
      return;
    }
    const std::optional<Id> named = Id::parse(values_.text(context, id.text()));
    if (!named) coder_.fail("it holds a malformed id");
    id = named.value_or(Id{});
  }

  void define_id(uint32_t context, Id& id) {
    if (!values_.flag(with(context, is_next), id == packed_id(next_id_), 0, -2 * unlikely))
      return code(context, id);
    id = packed_id(next_id_++);
  }

  /// A tile's.
  void define_id(uint32_t context, int& id) {
    const auto step = static_cast<uint64_t>(values_.integer(context, int64_t{id} - last_tile_));
    id = last_tile_ = static_cast<int>(step + last_tile_);
  }

  void code(uint32_t context, Value& value) {
    if (++depth_ > limits::nesting) coder_.fail("its fields nest too deeply");
    const size_t type = choice(with(context, value_type), value.index(), std::variant_size_v<Value>);
    if (type != value.index()) value = blank_value(type);
    // Values of one name are alike, whatever holds them.
    std::visit([&](auto& held) { code(with(values_.topic, static_cast<uint32_t>(type)), held); }, value);
    --depth_;
  }

  template <class T>
  void code(uint32_t context, Shared<T>& value) {
    if (!coder_.charge(sizeof(T))) return;
    if (!value) value = T{};
    const int64_t before = coder_.bits();
    code(context, value.edit());
    if constexpr (std::is_same_v<T, Map>) count_part(PackPart::map, value->id, before);
    if constexpr (std::is_same_v<T, Tileset>) count_part(PackPart::tileset, value->id, before);
    if constexpr (std::is_same_v<T, Song>) count_part(PackPart::song, value->id, before);
  }

  void count_part(PackPart::Kind kind, Id id, int64_t bits_before) {
    if (coding_.parts)
      coding_.parts->push_back({kind, id, static_cast<double>(coder_.bits() - bits_before) / 8});
  }

  /// Zero if the count is past `most`, or past the allowance.
  size_t code_count(uint32_t context, size_t given, uint64_t least, uint64_t most, size_t item_bytes) {
    const uint64_t count = values_.count(with(context, item_count), given < least ? 0 : given - least);
    if (count > most - least) coder_.fail(cat("it holds too many of something that is limited to ", most));
    if (coder_.failed() || !coder_.charge(static_cast<int64_t>((count + least) * item_bytes))) return 0;
    return static_cast<size_t>(count + least);
  }

  template <class T>
  void code(uint32_t context, std::vector<T>& items) {
    code_items(context, items, 0);
  }

  template <class T>
  void code_items(uint32_t context, std::vector<T>& items, uint64_t least) {
    constexpr uint64_t most = std::is_same_v<T, Shared<Map>>     ? limits::maps
                              : std::is_same_v<T, Shared<Layer>> ? limits::layers
                              : std::is_same_v<T, Note>          ? limits::song_notes
                                                                 : INT_MAX;
    const size_t count = code_count(context, items.size(), least, most, sizeof(T));
    if (coder_.decoding()) items = std::vector<T>(count);
    if constexpr (std::is_same_v<T, Note>) {
      models_.notes.code(coder_, items);
    } else if constexpr (std::is_same_v<T, Shared<Stamp>>) {
      coder_.fail("a pack cannot hold stamps");
    } else {
      for (size_t i = 0; i < count && !coder_.failed(); ++i) code(context, items[i]);
    }
  }

  BitCoder& coder_;
  Models& models_;
  ValueModel& values_;
  const Coding& coding_;
  BulkCoder bulk_;
  const Map* map_ = nullptr;  ///< The one being coded, as far as it is known.
  uint64_t next_id_ = 0;
  int last_tile_ = 0;
  int depth_ = 0;
};

}  // namespace

void code_world(BitCoder& coder, Models& models, World& world, const Coding& coding) {
  models.begin(coder);
  if (coding.whole) {
    models.values.hurry();
    models.notes.hurry();
  }
  WorldCoder(coder, models, coding).code(0, world);
}

}  // namespace skerry
