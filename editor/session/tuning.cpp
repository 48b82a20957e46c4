#include "editor/session/tuning.hpp"

#include "editor/document/layer_edits.hpp"
#include "editor/session/editor.hpp"
#include "runtime/render/thumbnail.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

constexpr size_t gallery_size = 6;
constexpr int gallery_pixels = 200;

}  // namespace

Recipe recipe_to_fill(const Generator& generator, const Map& map, int64_t seed) {
  Recipe recipe{std::string(generator.name), seed};
  for (const Parameter& parameter : generator.parameters) {
    const int side = parameter.name == "width"    ? map.bounds.right()
                     : parameter.name == "height" ? map.bounds.bottom()
                                                  : 0;
    if (side > 0) change_setting(recipe, parameter.name, std::clamp(side, parameter.low, parameter.high));
  }
  return recipe;
}

Recipe recipe_switched(const Recipe& recipe, const Generator& generator) {
  Recipe switched{std::string(generator.name), recipe.seed};
  const Generator* old = find_generator(recipe.generator);
  if (!old || (old->landscape != generator.name && generator.landscape != old->name)) return switched;
  for (const Setting& setting : recipe.settings) {
    if (has_name(generator.parameters, setting.name)) switched.settings.push_back(setting);
  }
  return switched;
}

Recipe Tuning::recipe() const {
  if (wanted_ || refused_) return wanted_ ? *wanted_ : *refused_;
  return editor_.map() ? editor_.map()->recipe : Recipe{};
}

void Tuning::request(const Recipe& recipe) {
  wanted_ = recipe;
  held_ = true;
  stage_ = all_stages;
  update();
}

void Tuning::show_stage(int stages) { stage_ = stages; }

void Tuning::drop_base() {
  editor_.jobs.cancel(job_);
  base_.reset();
}

void Tuning::forget() {
  drop_base();
  wanted_.reset();
  refused_.reset();
  staged_.reset();
  problem_.clear();
  held_ = false;
  stage_ = staged_stage_ = all_stages;
}

bool Tuning::base_is_current() const { return base_ && base_revision_ == editor_.document.revision(); }

void Tuning::run(const std::function<Result<World>(const Regenerator&)>& make,
                 const std::function<void(Result<World>)>& use, const std::string& undone) {
  const uint64_t revision = editor_.document.revision();
  const Base known = base_is_current() ? base_ : nullptr;
  job_ = editor_.jobs.start("Generating", [=, this, world = editor_.world(), map = map_](const auto&) {
    const Base base = known ? known : std::make_shared<Regenerator>(world, map);
    return [=, this, made = make(*base)] {
      // An edit made meanwhile must not be overwritten. A request stays wanted, and runs again on top of it.
      if (editor_.document.revision() != revision || editor_.gesture) {
        if (!undone.empty())
          editor_.warn(failure(cat("\"", undone, "\" was not done, because the map changed meanwhile")));
        return;
      }
      base_ = base;
      base_revision_ = revision;
      use(made);
    };
  });
}

void Tuning::run_once(const std::string& label,
                      const std::function<Result<World>(const Regenerator&)>& make) {
  forget();
  map_ = editor_.map_id();
  run(
      make,
      [this, label](Result<World> made) {
        editor_.edit(label, [&](World& world) -> Status {
          if (!made) return made.error();
          world = std::move(*made);
          return Done{};
        });
      },
      label);
}

void Tuning::regenerate_selection() {
  Recipe other = recipe();
  other.seed = editor_.fresh_seed();
  run_once("Regenerate selection", [area = editor_.selection.cells, other](const Regenerator& base) {
    return base.within(area, other);
  });
}

void Tuning::release_hand_work() {
  run_once("Release hand edits",
           [area = editor_.selection.cells](const Regenerator& base) { return base.released(area); });
}

void Tuning::update() {
  if (std::exchange(map_, editor_.map_id()) != editor_.map_id()) forget();
  if (staged_ && staged_revision_ != editor_.document.revision()) {
    staged_.reset();
    stage_ = staged_stage_ = all_stages;
  }
  if (editor_.jobs.pending(job_) || editor_.gesture || !editor_.map()) return;
  const Recipe shown = recipe();
  if (wanted_) {
    run([shown](const Regenerator& base) { return base.with(shown); },
        [this, shown](Result<World> made) {
          if (wanted_ == shown) wanted_.reset();
          const Status fits = made ? check_sizes(*made, *find_by_id(made->maps, map_)) : made.error();
          problem_ = fits ? "" : fits.error().message();
          refused_ = fits ? std::nullopt : std::optional(shown);
          if (!fits) return;
          editor_.change("Generate") = std::move(*made);
          base_revision_ = editor_.document.revision();
        });
  } else if (stage_ != all_stages && stage_ != staged_stage_) {
    run([shown, stage = stage_](const Regenerator& base) { return base.with(shown, stage); },
        [this, stage = stage_](Result<World> made) {
          staged_stage_ = stage;
          staged_revision_ = editor_.document.revision();
          staged_ = made ? std::optional(std::move(*made)) : std::nullopt;
        });
  } else if (show_hand_work && !base_is_current() && !editor_.document.changing()) {
    run([](const Regenerator&) { return World{}; }, [](const Result<World>&) {});
  }
}

const Grid* Tuning::hand_cells() const { return show_hand_work && base_ ? &base_->hand_cells() : nullptr; }

const std::vector<Tuning::Candidate>& Tuning::gallery() {
  Recipe wanted = recipe();
  wanted.seed = gallery_page_;
  if (wanted != gallery_recipe_ && !busy()) {
    editor_.jobs.cancel(gallery_job_);
    gallery_recipe_ = wanted;
    gallery_.resize(gallery_size);
    gallery_done_ = 0;
    Random seeds(gallery_page_);
    for (Candidate& candidate : gallery_) candidate.seed = seeds.below(max_seed);
  }
  if (gallery_done_ < gallery_.size() && !editor_.jobs.pending(gallery_job_)) draw_next_candidate();
  return gallery_;
}

void Tuning::draw_next_candidate() {
  Recipe candidate = gallery_recipe_;
  candidate.seed = gallery_[gallery_done_].seed;
  gallery_job_ = editor_.jobs.start("", [this, candidate, library = editor_.world().library](const auto&) {
    yield_to_window();
    Shared<Image> picture;
    if (const Result<World> world = generate_world(candidate, library)) {
      Renderer renderer;
      renderer.use(*world);
      picture = to_image(draw_thumbnail(renderer, *world->maps.front(), gallery_pixels));
    }
    return [this, picture] { gallery_[gallery_done_++].picture = picture; };
  });
}

}  // namespace skerry
