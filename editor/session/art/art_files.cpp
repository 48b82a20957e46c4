#include "editor/session/art/art_files.hpp"

#include "editor/document/art/color_edits.hpp"
#include "editor/document/art/tile_edits.hpp"
#include "editor/formats/art/sprite_string.hpp"
#include "editor/io/images.hpp"
#include "editor/project/linked_images.hpp"
#include "editor/session/editor.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

void ask_to_write(Editor& editor, const std::string& name, const std::string& extension,
                  const std::function<Status(const std::string& path)>& write) {
  const Path suggestion = Path(editor.filing.folder()) / (file_stem_for(name) + extension);
  editor.file_request = {
      "Export", true, suggestion.string(), extension, [&editor, write](const std::string& path) {
        editor.jobs.start(exporting, [&editor, write, path](const auto&) {
          return [&editor, path, written = write(path)] {
            if (!written) return editor.ask({"It was not exported", written.error().message(), {{"OK"}}});
            editor.tell(cat("Exported ", path));
          };
        });
      }};
}

}  // namespace

bool is_palette_file(const std::string& path) {
  return extension_of(path) == ".gpl" || extension_of(path) == ".hex";
}

void import_palette(Editor& editor, const std::string& path) {
  editor.jobs.start("Reading the palette", [&editor, path](const auto&) {
    return [&editor, palette = read_palette(path)] { add_palette(editor, palette); };
  });
}

void add_palette(Editor& editor, const Result<Palette>& palette) {
  if (!palette) return editor.warn(palette.error());
  finish_gesture(editor);
  const Id id = editor.fresh_id();
  editor.edit("Import color set", [&](World& world) {
    add_color_set(world, {id, palette->name, palette->colors});
    return Done{};
  });
  editor.art.follow();
  editor.art.chosen.color_set = id;
  editor.workspace = Workspace::art;
  editor.tell(cat("Added the color set \"", editor.art.color_set()->name, "\", of ",
                  counted(std::ssize(palette->colors), "color"), "."));
  if (!palette->note.empty()) editor.warn(failure(palette->note));
}

void offer_sheet(Editor& editor, const Art& sheet) {
  editor.art.sheets.push_back(sheet);
  editor.dialog = Dialog::import_sheet;
}

bool import_sheet(Editor& editor, const Art& sheet, const SheetCut& cut) {
  const Id id = editor.fresh_id();
  if (!editor.edit("Add tileset", [&](World& world) { return add_sheet(world, id, sheet, cut); }))
    return false;
  editor.use_stamp(stamp_of({id, 0}));
  editor.art.choose_tile({id, 0});
  editor.wanted_tab = Tab::tiles;
  editor.tell(cat("Added the tileset \"", editor.art.tileset()->name, "\", cut into tiles of ",
                  cut.tile_size.width, " x ", cut.tile_size.height, "."));
  return true;
}

void export_palette(Editor& editor, const std::string& extension) {
  const ColorSet set = *editor.art.color_set();
  ask_to_write(editor, set.name, extension,
               [set](const std::string& path) { return write_palette(path, set); });
}

void export_tileset(Editor& editor) {
  ask_to_write(editor, editor.art.tileset()->name + " tiles", ".png",
               [world = editor.world(), id = editor.art.chosen.tileset](const std::string& path) -> Status {
                 for (const Art& art : linked_images(world)) {
                   std::error_code ignored;
                   if (std::filesystem::equivalent(art.file, path, ignored))
                     return Error{path, "", "the world links to this image; choose another name"};
                 }
                 const Result<Image> image = sheet_image(world, *find_tileset(world, id));
                 return image ? write_file(path, encode_png(*image)) : image.error();
               });
}

void copy_sprite_string(Editor& editor) {
  const Result<Image> strip = strip_of(*editor.art.tileset(), editor.art.chosen.piece);
  const Result<std::string> text = strip ? sprite_string(*strip) : strip.error();
  if (!text) return editor.warn(text.error());
  editor.host.set_clipboard(*text);
  editor.tell(cat("Copied a sprite string of ", text->size(), " characters."));
}

void paste_sprite_string(Editor& editor) {
  const Result<Image> strip = read_sprite_string(editor.host.get_clipboard());
  if (!strip) return editor.warn(strip.error().in_file("The clipboard"));
  ArtStudio& studio = editor.art;
  int id = 0;
  const bool added = studio.change_tileset("Paste sprite string", [&](Tileset& tileset) {
    id = add_strip(tileset, *strip);
    if (tileset.color_set != studio.chosen.color_set) set_tile_looks(tileset, id, {studio.chosen.color_set});
    return Done{};
  });
  if (added) studio.choose_tile({studio.chosen.tileset, id});
}

}  // namespace skerry
