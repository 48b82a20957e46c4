#pragma once

#include <span>
#include <string_view>

namespace skerry {

/// A project of `resources/samples`, packed whole by the build.
struct Sample {
  std::string_view title;
  std::string_view about;
  std::string_view pack;
};

/// The one that the editor opens on comes first.
std::span<const Sample> samples();

}  // namespace skerry
