#include "runtime/game/play.hpp"
#include "runtime/rules/bricks/bricks.hpp"
#include "runtime/rules/platform/platform.hpp"
#include "runtime/rules/steps/steps.hpp"
#include "runtime/rules/survival/survival.hpp"
#include "runtime/rules/treasure/treasure.hpp"

namespace skerry {

std::span<const RuleSet> rule_sets() {
  static constexpr RuleSet all[] = {
      {treasure::rules_name, treasure::start_play},
      {steps::rules_name, steps::start_play, true},
      platform::rules,
      bricks::rule_set,
      survival::rules,
  };
  return all;
}

}  // namespace skerry
