#pragma once

#include <map>

#include "editor/rules/tools.hpp"
#include "editor/rules/treasure/survey.hpp"
#include "shared/base/text.hpp"

namespace skerry::treasure {

/// Collects findings, but no more of one code than a designer would read.
class Notes {
 public:
  Notes(const Hunt& hunt, std::vector<Finding>& findings) : hunt_(hunt), findings_(findings) {}

  void add(bool error, std::string_view code, std::string message, Place place, Id entity = {}) {
    constexpr int most = 100;
    const int count = ++counts_[code];
    if (count > most + 1) return;
    if (count > most)
      message = cat("There are more findings like this than the ", most, " listed. ", message);
    findings_.push_back({error ? Severity::error : Severity::warning, std::string(code), std::move(message),
                         hunt_.sites[place.site].map->id, place.cell, entity});
  }
  void add(bool error, std::string_view code, std::string message, const Feature& feature) {
    add(error, code, std::move(message), feature.place, feature.thing->entity->id);
  }

 private:
  const Hunt& hunt_;
  std::vector<Finding>& findings_;
  std::map<std::string_view, int> counts_;
};

/// The faults of entities and wires that show without looking at where the hero can go.
void check_entities(const Hunt& hunt, Notes& notes);
/// What the designer's own doors, goals and wires wait for in vain. `hoped` is all that can ever be had.
void check_wiring(const Survey& survey, const Progress& hoped, Notes& notes);

}  // namespace skerry::treasure
