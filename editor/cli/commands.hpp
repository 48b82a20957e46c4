#pragma once

#include <string>
#include <vector>

/// The subcommands. Each prints its result and returns the exit code, or throws a `Failure` for bad input.
namespace skerry::cli {

enum Exit { success = 0, finding = 1, bad_input = 2, undecided = 3 };

/// The arguments of `export`.
struct Shipping {
  bool pack = false;
  bool web = false;
  bool desktop = false;
  bool cover = false;
  bool watch = false;
  std::string size;
  std::string at;
  std::string zoom;
  std::string title;
};

/// The arguments as typed. Each subcommand uses some of them.
struct Request {
  std::vector<std::string> inputs;
  std::string output;
  std::string map;
  std::string edition;
  std::string rules;
  std::string replay;
  std::vector<std::string> tiles;
  std::vector<std::string> layers;
  std::vector<std::string> objects;
  std::string generator;
  std::string seed = "1";
  std::string preset;
  std::vector<std::string> settings;
  std::string inputs_file;
  std::string url;
  Shipping shipping;
  double seconds = 10;
  bool bare = false;
  bool force = false;
  bool copy_images = false;
  bool false_color = false;
  bool json = false;
};

Exit run_new(const Request& request);
Exit run_generate(const Request& request);
Exit run_convert(const Request& request);
Exit run_render(const Request& request);
Exit run_share(const Request& request);
Exit run_export(const Request& request);

Exit run_info(const Request& request);
Exit run_check(const Request& request);
Exit run_solve(const Request& request);
Exit run_replay(const Request& request);

/// Each generator with its parameters and presets, for `generate --help`.
std::string generators_help();

}  // namespace skerry::cli
