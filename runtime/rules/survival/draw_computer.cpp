// The computer's screen: the menu on the left, and what the chosen row is about on the right.

#include "runtime/rules/survival/stage.hpp"
#include "shared/base/text.hpp"

namespace skerry::survival {
namespace {

constexpr Page menu[] = {
    {"Diagnostics"},
    {"Repair computer", "Six chips bring back this computer's backups, notes, map and comms."},
    {"Restore a backup", "A backup holds a note, a recipe or a sector of the map."},
    {"Notes"},
    {"Map"},
    {"Make food", "Makes 6 to 8 food. You eat one for each hour awake."},
    {"Make mod chips", "Makes 2 or 3. Each closes a portal."},
    {"Make satellite chip", "It repairs the satellite dish."},
    {"Recharge", "Three chips recharge the synthesiser at once."},
    {"Call for rescue"},
    {"Log off"}};

void write_diagnostics(const Stage& stage, Rect& area) {
  const Run& run = stage.run;
  const int portals = run.open_portals();
  const auto report = [&](std::string_view part, bool good, std::string_view fault) {
    stage.write(area, cat(part, ": ", good ? "OK" : fault), good ? phosphor::lit : palette::gold);
  };
  report("Computer", run.conditions[run.hut].computer, "needs 6 chips");
  report("Synthesiser", run.conditions[run.hut].used_on != run.day(), "spent");
  report("Notes", run.notes == note_count, cat(run.notes, " of ", note_count));
  report("Mod chip recipe", run.mod_recipe, "on a backup");
  report("Satellite recipe", run.satellite_recipe, "on a backup");
  report("Satellite", run.satellite_works(), "needs its chip");
  report("Portals", portals == 0, cat(portals, " open"));
}

void write_note(const Stage& stage, Rect& area, int note) {
  stage.write(area, cat("Ranger's note ", note, " of ", stage.run.notes), phosphor::bright);
  stage.write(area, note_text(note), phosphor::lit);
}

void write_comms(const Stage& stage, Rect& area) {
  const int portals = stage.run.open_portals();
  if (stage.run.satellite_works()) stage.write(area, "The beacon is ready.", phosphor::lit);
  if (portals == 0) return stage.write(area, "Every portal is closed. It is safe to land.", phosphor::lit);
  stage.write(area,
              cat("Open portals: ", portals, ". Rescuers cannot be warned. Call now, and they will die."),
              rgb(0xFF7A78));
}

void draw_page(const Stage& stage, Rect area) {
  const Run& run = stage.run;
  const Option option = *run.option;
  if (option == Option::diagnostics) return write_diagnostics(stage, area);
  if (option == Option::notes) return write_note(stage, area, run.open_note);
  if (option == Option::map) return draw_chart(stage, area);
  for (const Notice& notice : run.notices) {
    if (notice.what == Say::restored_note) return write_note(stage, area, notice.number);
    stage.write(area, stage.text_of(notice),
                line_of(notice.what).tone == Tone::good ? phosphor::bright : palette::gold);
    if (notice.what == Say::restored_sector) return draw_chart(stage, area);
  }
  if (option == Option::call) return write_comms(stage, area);
  stage.write(area, menu[static_cast<int>(option)].text, phosphor::lit);
  if (option < Option::make_food || option > Option::recharge || !run.notices.empty()) return;
  const bool spent = run.conditions[run.hut].used_on == run.day();
  stage.write(area, line_of(spent ? Say::spent : Say::recharged).text, phosphor::dim);
}

}  // namespace

void draw_computer(const Stage& stage) {
  const Run& run = stage.run;
  const int ui = stage.ui;
  const Size size = stage.frame.size;
  clear(stage.frame, phosphor::dark);
  fill_rect(stage.frame, {0, 0, size.width, 11 * ui}, phosphor::low);
  stage.pen.draw(stage.frame,
                 cat("RANGER NET     Chips ", run.bag[chip], "    Backups ", run.bag[backup], "    Food ",
                     run.bag[food], "    Mods ", run.bag[mod_chip]),
                 {6 * ui, ui}, phosphor::bright);
  const std::vector<Option> options = options_of(run);
  for (int row = 0; row < std::ssize(options); ++row) {
    const Rect area = menu_row(size, row);
    const bool chosen = options[row] == run.option;
    if (chosen) draw_box(stage.frame, area, phosphor::lit, phosphor::lit);
    stage.pen.draw(stage.frame, menu[static_cast<int>(options[row])].title, area.origin() + Point{3 * ui, ui},
                   chosen ? phosphor::dark : phosphor::lit);
  }
  const int left = menu_row(size, 0).right() + 3 * ui;
  fill_rect(stage.frame, {left, 11 * ui, ui, size.height}, phosphor::low);
  draw_page(stage, Rect::from_edges(left + 5 * ui, 14 * ui, size.width - 3 * ui, size.height - 2 * ui));
}

}  // namespace skerry::survival
