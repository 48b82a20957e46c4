#pragma once

#include "shared/generators/draft.hpp"

namespace skerry {

enum class SiteRole { empty, ranger, hut, ruin, portal, satellite };

struct Site {
  Point at;
  SiteRole role = SiteRole::empty;

  bool operator==(const Site&) const = default;
};

/// A landmass before the treasure hunt is put on it, for rules that make their own use of the sites.
struct LandmassPlan {
  Point start;
  Point boat;               ///< The sea cell west of the start. The one west of that is sea too.
  std::vector<Site> sites;  ///< Nearest to the start first. Trails join them all to it.
};

/// How many stages of a landmass come before the treasure hunt.
inline constexpr int landscape_stages = 8;

/// Paints the landscape, with each site in an open clearing, and places no entities.
Result<LandmassPlan> plan_landmass(Draft& draft, Id song);

}  // namespace skerry
