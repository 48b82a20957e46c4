#pragma once

#include <string>

#include "editor/formats/formats.hpp"

/// Ways for a world to leave the editor, and for other worlds to come into it.
namespace skerry {

class Editor;

/// Asks where, and writes a format as `export_world_as` names it.
void export_as(Editor& editor, const std::string& format, const ExportOptions& options,
               const std::string& edition = {});
void copy_link(Editor& editor);
void copy_edition_link(Editor& editor, const std::string& edition);
void paste_link(Editor& editor);

/// Adds the maps and tilesets of another file to the open world.
void import_file(Editor& editor, const std::string& path);
/// The same for a file that it asks for.
void ask_to_import(Editor& editor, std::string title);
/// One map, pack or project opens. Images and tilesets, and several files at once, are imported.
void drop_files(Editor& editor, const std::vector<std::string>& paths);
/// Asks for an image and adds it as a layer.
void add_image_layer(Editor& editor);
/// Asks for an image and makes it the map's title screen.
void choose_title_picture(Editor& editor);

}  // namespace skerry
