#include "editor/formats/ldtk/project_text.hpp"

#include "editor/formats/importing/json_scan.hpp"

namespace skerry::ldtk {
namespace {

constexpr std::string_view layers_key = "layerInstances";

}  // namespace

Json ProjectText::parse(std::string_view part) const {
  Result<Json> tree = parse_json(part);
  if (tree) return std::move(*tree);
  // The whole text gives the fault its true line and column.
  const Result<Json> whole = parse_json(without_byte_order_mark(text_));
  fail(whole ? tree.error() : whole.error());
}

importing::Element ProjectText::read_root() {
  const std::string_view text = without_byte_order_mark(text_);
  std::string rest;
  size_t copied = 0;
  for (size_t at = text.find('"'); at < text.size(); at = text.find('"', at + 1)) {
    const size_t start = at + 1;
    at = importing::string_end(text, at);
    if (text.substr(start, at - start) != layers_key) continue;
    const size_t open = text.find_first_not_of(" \t\r\n:", at + 1);
    if (open >= text.size() || text[open] != '[') continue;
    at = std::min(importing::bracket_end(text, open), text.size() - 1);
    // Each list leaves its index behind.
    rest.append(text, copied, open - copied).append(cat(layer_lists_.size(), " "));
    layer_lists_.push_back(text.substr(open, at + 1 - open));
    copied = at + 1;
  }
  return {parse(rest.append(text, copied)), ""};
}

void ProjectText::add_layers(importing::Element& level) {
  const Json& mark = importing::member(level.rest(), layers_key);
  const size_t index = mark.is_number_unsigned() ? mark.get<size_t>() : SIZE_MAX;
  if (index < layer_lists_.size() && !layer_lists_[index].empty())
    level.rest()[layers_key] = parse(std::exchange(layer_lists_[index], {}));
}

}  // namespace skerry::ldtk
