#include "shared/world/behavior_fields.hpp"

namespace skerry {

std::vector<FieldDefinition> behavior_fields(Behavior behavior) {
  switch (behavior) {
    case Behavior::pickup: return {{"item", Choice{}}, {"count", int64_t{1}}};
    case Behavior::patrol: return {{"path", Point{}, true}, {"speed", int64_t{3}}};
    case Behavior::chase: return {{"range", int64_t{5}}, {"speed", int64_t{3}}};
    case Behavior::talk: return {{"text", std::string()}};
    case Behavior::door: return {{"needs", Choice{"key"}}, {"count", int64_t{1}}, {"keeps_item", false}};
    case Behavior::teleport: return {{"to", EntityRef{}}};
    case Behavior::goal: return {{"needs", Choice{}}, {"count", int64_t{1}}};
    default: return {};
  }
}

}  // namespace skerry
