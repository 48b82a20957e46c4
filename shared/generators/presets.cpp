#include "shared/generators/presets.hpp"

#include "shared/generators/survival_island.hpp"

namespace skerry::gen {
namespace {

std::vector<Preset> archipelago_presets() {
  return {{"Classic",
           {{"merging", 1},
            {"variety", 0},
            {"roughness", 0},
            {"shallows", 0},
            {"grass", 0},
            {"palms", 0},
            {"rocks", 0},
            {"shells", 0}}},
          {"Quick hunt", {{"width", 80}, {"height", 60}, {"islands", 3}, {"bones", 4}}},
          {"Adventure", {{"complexity", 5}}},
          {"Expedition",
           {{"width", 280},
            {"height", 200},
            {"islands", 14},
            {"bones", 20},
            {"spacing", 42},
            {"size", 140},
            {"roughness", 4},
            {"complexity", 10}}},
          {"Skerries", {{"islands", 48}, {"size", 24}, {"grass", 30}, {"rocks", 70}, {"shallows", 3}}},
          {"Jungle isles",
           {{"islands", 5},
            {"spacing", 55},
            {"size", 300},
            {"thickening", 6},
            {"roughness", 5},
            {"grass", 90},
            {"trees", 60},
            {"foliage", 20},
            {"paths", 100}}}};
}

std::vector<Preset> landmass_presets() {
  return {
      {"Classic",
       {{"roundness", 0},
        {"bends", 0},
        {"smoothing", 0},
        {"shallows", 0},
        {"beach", 1},
        {"trees", 31},
        {"groves", 0},
        {"palms", 0}}},
      {"Islet", {{"width", 72}, {"height", 60}, {"bones", 4}, {"sites", 55}, {"land", 42}}},
      {"Adventure", {{"complexity", 7}}},
      {"Lake country", {{"lakes", 100}, {"mountains", 5}, {"forests", 10}, {"meadows", 10}, {"loops", 18}}},
      {"Highlands",
       {{"mountains", 100}, {"meadows", 5}, {"trees", 8}, {"land", 28}, {"loops", 16}, {"caves", 3}}},
      {"Continent", {{"width", 512}, {"height", 384}, {"sites", 24}, {"bones", 30}, {"complexity", 10}}}};
}

std::vector<Preset> cave_presets() {
  return {{"Grotto", {{"width", 36}, {"height", 26}, {"chambers", 4}, {"bones", 2}, {"crystals", 50}}},
          {"Cavern", {{"chambers", 5}, {"openness", 90}, {"loops", 3}}},
          {"Warren",
           {{"width", 96}, {"height", 72}, {"chambers", 30}, {"openness", 10}, {"loops", 3}, {"bones", 9}}},
          {"Old mine", {{"winding", 0}, {"openness", 15}, {"vaults", 3}, {"dark", 1}, {"treasure", 4}}}};
}

std::vector<Preset> survival_presets() {
  return {landmass_presets().front(),
          {"Islet", {{"width", 40}, {"height", 32}, {"sites", 200}, {"spacing", 6}, {"land", 45}}},
          {"Long weekend", {{"width", 80}, {"height", 80}, {"sites", 80}, {"land", 40}}},
          {"Lean times", {{"supplies", 0}}}};
}

}  // namespace

std::vector<Preset> presets_of(std::string_view generator) {
  if (generator == "archipelago") return archipelago_presets();
  if (generator == "landmass") return landmass_presets();
  if (generator == "cave") return cave_presets();
  if (generator == survival::rules_name) return survival_presets();
  return {};
}

}  // namespace skerry::gen
