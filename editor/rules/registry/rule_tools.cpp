#include "editor/rules/bricks/bricks_tools.hpp"
#include "editor/rules/platform/platform_tools.hpp"
#include "editor/rules/steps/steps_tools.hpp"
#include "editor/rules/survival/survival_tools.hpp"
#include "editor/rules/tools.hpp"
#include "editor/rules/treasure/treasure_tools.hpp"

namespace skerry {

std::span<const RuleTools> rule_tools() {
  static constexpr RuleTools all[] = {
      treasure::tools, steps::tools, platform::tools, bricks::tools, survival::tools,
  };
  return all;
}

}  // namespace skerry
