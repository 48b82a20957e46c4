#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/formats/importing/linked_files.hpp"
#include "editor/formats/tiled/tree.hpp"
#include "shared/world/art.hpp"

/// The files that a map refers to.
namespace skerry::tiled {

using importing::ArtReader;
using importing::folder_of;
using importing::is_missing;
using importing::link_to;
using importing::resolve;

/// Takes the element's image, with its size and color key.
Art take_art(Element& owner, const Path& folder, ArtReader& reader);

/// What a map that is saved over its own file needs besides. Its linked images are never copied.
struct InPlace {
  std::map<Id, Path> tileset_files;       ///< Where each tileset that has a file came from.
  std::map<Path, std::string> rewritten;  ///< Gets the new text of those that were edited.
  std::map<Path, bool> side_files;        ///< Gets each that the map uses, and whether it is new.
};

/// Where the files of one export go.
class Destination {
 public:
  /// `links` are those that an imported map had. A file that one still reaches need not be written again.
  Destination(Output& to, Syntax as, const Json& links);

  bool reaches(const Path& file) const { return reached_.contains(file); }
  /// The reachable files with that name.
  std::vector<Path> reached_as(const Path& name) const;

  /// Adds the image members for true-color art to a node of the tree. `stem` names it if it has no file.
  void add_art(Json& owner, const Art& art, std::string_view stem);
  /// Writes a tileset or template beside the map and returns the link to it.
  std::string add_file(Json tree, std::string_view type, const std::string& stem, Syntax as);

  Output& output;
  const Syntax syntax;
  const Path folder;
  InPlace* in_place = nullptr;

 private:
  std::string side_file(const std::string& name, std::string bytes);
  std::string link_for(const Art& art, std::string_view stem);

  std::set<Path> reached_;
  std::map<std::pair<const Image*, std::string>, std::string> written_;
};

/// The version of Tiled's formats that is written.
inline constexpr const char* format_version = "1.10";

}  // namespace skerry::tiled
