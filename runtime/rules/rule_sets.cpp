#include "runtime/game/play.hpp"
#include "runtime/rules/treasure/treasure.hpp"

namespace skerry {

std::span<const RuleSet> rule_sets() {
  static constexpr RuleSet all[] = {
      {treasure::rules_name, treasure::start_play},
  };
  return all;
}

}  // namespace skerry
