#include "editor/session/budget/weighing.hpp"

#include <algorithm>

#include "editor/formats/editions/editions.hpp"
#include "editor/session/editor.hpp"
#include "shared/pack/link.hpp"

namespace skerry {
namespace {

Weighing::Outcome weigh(const World& whole, std::string_view edition, const std::atomic<bool>& cancelled) {
  const Result<World> world = edition_world(whole, edition);
  const Result<PackSize> size = world ? measure_pack(*world, {}, &cancelled) : world.error();
  if (!size) return {size.error().message()};
  Weighing::Outcome outcome{"", static_cast<int64_t>(size->bytes),
                            static_cast<int64_t>(link_length(size->bytes))};
  for (const PackPart& part : size->parts)
    outcome.parts.push_back(
        {part_name(*world, part), part.bytes, part.kind == PackPart::map ? part.id : Id{}});
  std::stable_sort(outcome.parts.begin(), outcome.parts.end(),
                   [](const auto& a, const auto& b) { return a.bytes > b.bytes; });
  return outcome;
}

}  // namespace

int Weighing::edition_index() const {
  const std::vector<Edition>& all = editor_.world().editions;
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const Edition& each) { return each.name == edition; });
  return edition.empty() || found == all.end() ? -1 : static_cast<int>(found - all.begin());
}

int Weighing::budget() const {
  const int index = edition_index();
  return index < 0 ? editor_.world().budget : editor_.world().editions[index].budget;
}

Weighing::Subject Weighing::subject() const { return {editor_.document.revision(), edition_index()}; }

void Weighing::forget() {
  editor_.jobs.cancel(job_);
  edition.clear();
  outcome_.reset();
  wanted_.reset();
  weighed_.reset();
  last_seconds_ = 0;
}

void Weighing::update() {
  if (wanted_ != subject()) {
    editor_.jobs.cancel(job_);
    if (wanted_ && wanted_->edition != edition_index()) outcome_.reset();
    wanted_ = subject();
    // A world that takes long to pack waits for a longer pause, so that painting it keeps no core busy.
    due_ = editor_.now() + std::clamp(3 * last_seconds_, 0.3, 5.0);
  }
  if (editor_.now() >= due_) start();
}

void Weighing::start() {
  due_ = never;
  job_ =
      editor_.jobs.start("", [this, world = editor_.world(), asked = subject(),
                              name = edition_index() < 0 ? "" : edition](const std::atomic<bool>& cancelled) {
        yield_to_window();
        const double began = steady_seconds();
        Outcome outcome = weigh(world, name, cancelled);
        return [this, asked, weighed = std::move(outcome), seconds = steady_seconds() - began] {
          outcome_ = weighed;
          weighed_ = asked;
          last_seconds_ = seconds;
        };
      });
}

}  // namespace skerry
