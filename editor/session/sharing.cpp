#include "editor/session/sharing.hpp"

#include "editor/document/layer_edits.hpp"
#include "editor/formats/editions/editions.hpp"
#include "editor/formats/playable.hpp"
#include "editor/io/images.hpp"
#include "editor/session/art/art_files.hpp"
#include "editor/session/editor.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/link.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

bool is_image(const Path& path) {
  const std::string extension = extension_of(path);
  return extension == ".png" || extension == ".jpg" || extension == ".jpeg" || extension == ".bmp" ||
         extension == ".gif";
}

void with_image(Editor& editor, const std::string& path, const std::function<void(const Art&)>& use) {
  editor.jobs.start("Reading the image", [&editor, path, use](const auto&) {
    std::error_code ignored;
    Art art{.file = std::filesystem::absolute(path, ignored).lexically_normal().string()};
    const Status loaded = load_linked_image(art);
    return [&editor, use, art, loaded] {
      finish_gesture(editor);
      loaded ? use(art) : editor.warn(loaded.error());
    };
  });
}

void ask_for_picture(Editor& editor, const std::function<void(Layer)>& use) {
  editor.file_request = {"Choose an image", false, editor.filing.folder(), "",
                         [&editor, use](const std::string& path) {
                           with_image(editor, path, [&editor, use](const Art& art) {
                             if (editor.map())
                               use({.id = editor.fresh_id(), .kind = LayerKind::image, .picture = art});
                           });
                         }};
}

std::string export_stem(const World& world, std::string_view format, const ExportOptions& options) {
  if (options.cover) return cat("cover-", options.cover->size.width, "x", options.cover->size.height);
  const Map* map = find_by_id(world.maps, options.map);
  return file_stem_for(options.song ? sound_name(*options.song)
                       : map        ? map->name
                                    : world.title) +
         (format == desktop_format ? "-game" : "");
}

}  // namespace

void export_as(Editor& editor, const std::string& format, const ExportOptions& options,
               const std::string& edition) {
  const std::string extension = format == desktop_format ? "" : format;
  const Path suggestion =
      Path(editor.filing.folder()) / cat(export_stem(editor.world(), format, options),
                                         edition.empty() ? "" : "-" + file_stem_for(edition), extension);
  editor.file_request = {
      "Export", true, suggestion.string(), extension,
      [&editor, format, options, edition](const std::string& path) {
        editor.jobs.start(exporting, [&editor, path, format, options, edition,
                                      whole = editor.world()](const std::atomic<bool>& cancelled) {
          ExportOptions stoppable = options;
          stoppable.cancel = &cancelled;
          const Result<World> world = edition_world(whole, edition);
          Result<std::vector<std::string>> notes =
              world ? export_world_as(format, *world, path, stoppable) : world.error();
          const bool for_players = format == ".skpack" || format == ".html" || format == desktop_format;
          const auto unwinnable = notes && for_players ? unwinnable_note(*world) : std::nullopt;
          if (unwinnable) notes->push_back(*unwinnable);
          return [&editor, path, notes] {
            if (!notes) return editor.ask({"It was not exported", notes.error().message(), {{"OK"}}});
            editor.tell(cat("Exported ", path));
            for (const std::string& note : *notes) editor.warn(failure(note));
          };
        });
      }};
}

void copy_link(Editor& editor) { copy_edition_link(editor, {}); }

void copy_edition_link(Editor& editor, const std::string& edition) {
  editor.jobs.start("Packing", [&editor, edition, whole = editor.world()](const auto&) -> Jobs::Finish {
    const Result<World> world = edition_world(whole, edition);
    const Result<std::string> made =
        world ? share_link(*world, {}, trimmed(whole.player_url)) : world.error();
    if (!made) return [&editor, error = made.error()] { editor.warn(error); };
    return [&editor, link = *made, bare = trimmed(whole.player_url).empty(), note = unwinnable_note(*world),
            over = over_budget_note(*world, pack_from_link(*made)->size())] {
      editor.host.set_clipboard(link);
      editor.tell(cat("Copied a link of ", link.size(), " characters. Play it ",
                      bare ? "with skerry-play" : "in a browser", ", or open it with Paste Link."));
      if (over) editor.warn(failure(*over));
      if (note) editor.warn(failure(*note));
    };
  });
}

void paste_link(Editor& editor) {
  editor.filing.open_made("Opening the link", [text = editor.host.get_clipboard()]() -> Result<World> {
    const Result<Loaded> loaded = load_text(text, "the clipboard");
    return loaded ? Result<World>(loaded->world) : loaded.error();
  });
}

void import_file(Editor& editor, const std::string& path) {
  if (is_palette_file(path)) return import_palette(editor, path);
  if (is_image(path))
    return with_image(editor, path, [&editor](const Art& art) { offer_sheet(editor, art); });
  if (names_song(path)) return import_song(editor, path);
  editor.jobs.start("Importing", [&editor, path](const auto&) {
    return [&editor, loaded = load_world(path)] {
      if (!loaded) return editor.ask({"It cannot be imported", loaded.error().message(), {{"OK"}}});
      finish_gesture(editor);
      const size_t first = editor.world().maps.size();
      const bool added = editor.edit("Import", [&](World& world) -> Status {
        merge_worlds(world, loaded->world);
        return world.maps.empty() ? Done{} : check_sizes(world, *world.maps.back());
      });
      if (!added) return;
      if (first < editor.world().maps.size()) editor.open_map(editor.world().maps[first]->id);
      editor.filing.present(loaded->notes,
                            !loaded->world.maps.empty() && needs_meaning(editor.world(), *editor.map()));
    };
  });
}

void ask_to_import(Editor& editor, std::string title) {
  editor.file_request = {std::move(title), false, editor.filing.folder(), "",
                         [&editor](const std::string& path) { import_file(editor, path); }};
}

void drop_files(Editor& editor, const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    const std::string extension = extension_of(path);
    const bool joins = paths.size() > 1 || is_image(path) || is_palette_file(path) || names_song(path) ||
                       extension == ".tsx" || extension == ".tsj";
    joins ? import_file(editor, path) : editor.filing.open(path);
  }
}

void add_image_layer(Editor& editor) {
  ask_for_picture(editor, [&editor](Layer layer) {
    layer.name = unused_layer_name(*editor.map(), Path(layer.picture.file).stem().string());
    if (editor.edit("Add layer", [&](World& world) {
          return add_layer(world, editor.map_id(), layer, editor.layer_id());
        }))
      editor.choose_layer(layer.id);
  });
}

void choose_title_picture(Editor& editor) {
  ask_for_picture(editor, [&editor](Layer layer) {
    layer.name = "title";
    layer.guide = true;
    layer.visible = false;
    const bool chosen = editor.edit("Set title picture", [&](World& world) {
      Map& map = *edit_by_id(world.maps, editor.map_id());
      std::erase_if(map.layers, [&](const auto& other) {
        return other->kind == LayerKind::image && other->name == layer.name;
      });
      set_field(map.fields, "title_screen", true);
      return add_layer(world, map.id, layer, {});
    });
    if (chosen) editor.playtest.start_as_shipped();
  });
}

}  // namespace skerry
