#include "editor/session/templates.hpp"

#include "editor/document/map_edits.hpp"
#include "editor/rules/tools.hpp"
#include "resources/builtin.hpp"
#include "resources/samples.hpp"
#include "shared/base/text.hpp"
#include "shared/generators/generator.hpp"
#include "shared/pack/pack.hpp"

namespace skerry {

World sample_world() { return *decode_pack(samples().front().pack, &builtin_library()); }

std::vector<Template> templates() {
  std::vector<Template> all{
      {"Open sea", "Nothing but water. Paint an island, then place a hero and a bone.", [](int64_t seed) {
         return World{.title = "My island",
                      .maps = {sea_map(derived_id({}, "sea", seed), "Island", {64, 48})},
                      .library = &builtin_library()};
       }}};
  for (const RuleTools& rules : rule_tools()) {
    all.push_back({cat("Starter: ", rules.name), "A small world that can be played and won as it is.",
                   [&rules](int64_t) { return starter_world(rules.name); }});
  }
  for (const Generator& generator : generators()) {
    all.push_back(
        {cat("Generated: ", generator.name), std::string(generator.help), [&generator](int64_t seed) {
           return generate_world({std::string(generator.name), seed}, &builtin_library());
         }});
  }
  for (const Sample& sample : samples()) {
    all.push_back({cat("Sample: ", sample.title), std::string(sample.about),
                   [&sample](int64_t) { return decode_pack(sample.pack, &builtin_library()); }});
  }
  return all;
}

}  // namespace skerry
