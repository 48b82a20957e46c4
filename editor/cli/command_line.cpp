#include "editor/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>

#include "editor/cli/commands.hpp"
#include "editor/io/failure.hpp"

namespace skerry {
namespace {

using namespace cli;

using Run = Exit (*)(const Request&);

constexpr const char* input_help = "A project folder, a pack, a link, or a file that Skerry imports";
constexpr const char* output_help = "The extension picks the format; with none, a project folder";

/// Adds to a subcommand the options that several have.
class Command {
 public:
  Command(CLI::App& app, Request& request) : app_(app), request_(request) {}

  Command& input(int most = 1) {
    app_.add_option("IN", request_.inputs, input_help)
        ->required()
        ->expected(1, most)
        ->allow_extra_args(most != 1)
        ->type_name("");
    return *this;
  }
  Command& required(const char* name, std::string& value, const char* type, const char* help) {
    app_.add_option(name, value, help)->required()->type_name(type);
    return *this;
  }
  Command& option(const char* name, std::string& value, const char* type, const char* help) {
    app_.add_option(name, value, help)->type_name(type);
    return *this;
  }
  Command& repeated(const char* name, std::vector<std::string>& values, const char* type, const char* help) {
    app_.add_option(name, values, help)->allow_extra_args(false)->type_name(type);
    return *this;
  }
  Command& flag(const char* name, bool& value, const char* help) {
    app_.add_flag(name, value, help);
    return *this;
  }
  Command& output(const char* help) { return required("-o,--output", request_.output, "OUT", help); }
  Command& map() { return option("--map", request_.map, "M", "A map's name, or its number from 1"); }
  Command& edition() {
    return option("--edition", request_.edition, "NAME", "One of the project's editions");
  }
  Command& rules() { return option("--rules", request_.rules, "R", "The rule set"); }
  Command& force() { return flag("--force", request_.force, "Replace an existing project's own files"); }
  Command& json() { return flag("--json", request_.json, "Print JSON"); }
  Command& time() {
    app_.add_option("--time", request_.seconds, "How long to search (10)")
        ->check(CLI::Range(0.0, 1e6).description(""))
        ->type_name("SECONDS");
    return *this;
  }
  CLI::App& app() { return app_; }

 private:
  CLI::App& app_;
  Request& request_;
};

/// Keeps the columns of a footer, which CLI11 would flow as a paragraph.
std::shared_ptr<CLI::Formatter> plain_footer() {
  auto formatter = std::make_shared<CLI::Formatter>();
  formatter->enable_footer_formatting(false);
  return formatter;
}

void add_commands(CLI::App& app, Request& request, Run& chosen) {
  const auto command = [&](const char* name, const char* help, Run run) {
    return Command(*app.add_subcommand(name, help)->callback([&chosen, run] { chosen = run; }), request);
  };
  command("new", "Make a playable starter project", run_new)
      .required("DIR", request.output, "", "A folder that is new or empty")
      .rules()
      .force();
  command("generate", "Generate a world that can be won", run_generate)
      .required("GENERATOR", request.generator, "", "One of those below")
      .output(output_help)
      .option("--seed", request.seed, "N", "The same seed gives the same world (1)")
      .option("--preset", request.preset, "NAME", "Start from a preset's settings")
      .repeated("--set", request.settings, "KEY=VALUE", "Change one of the settings below")
      .rules()
      .force()
      .app()
      .footer(generators_help);
  command("convert", "Write one or more inputs, as one world, in another format", run_convert)
      .input(-1)
      .output(output_help)
      .map()
      .rules()
      .repeated("--tile", request.tiles, "GID=KIND", "Give an imported tile a meaning")
      .repeated("--layer", request.layers, "NAME=KIND", "Give every tile on a layer a meaning")
      .repeated("--object", request.objects, "TYPE=TYPE", "Turn imported objects into entities")
      .flag("--copy-images", request.copy_images, "Keep linked images in the project, not where they are")
      .force();
  command("check", "List problems, prove that the world can be won, and play its replays", run_check)
      .input()
      .edition()
      .time()
      .json();
  command("solve", "Find inputs that win", run_solve).input().map().time().json();
  command("replay", "Play inputs from a map's first tick", run_replay)
      .input()
      .required("--inputs", request.inputs_file, "FILE", "Words such as R*48 RA*5")
      .map()
      .json();
  command("render", "Write a map as a picture, a replay as a GIF, or a song as sound", run_render)
      .input()
      .output("A .png, .gif or .wav file")
      .map()
      .option("--replay", request.replay, "NAME", "The saved replay to film; with none saved, a solution is")
      .flag("--false-color", request.false_color, "A pixel for each cell, in the color of its kind");
  command("share", "Print the world as a link", run_share)
      .input()
      .edition()
      .map()
      .option("--url", request.url, "BASE", "A web player's address, in place of the project's")
      .flag("--bare", request.bare, "Only the link, with no address before it");
  command("export", "Write the world for players", run_export)
      .input()
      .edition()
      .output("The file or folder to write")
      .map()
      .flag("--pack", request.shipping.pack, "A pack, for skerry-play")
      .flag("--web", request.shipping.web, "One HTML file that plays in a browser")
      .flag("--desktop", request.shipping.desktop, "A folder that runs")
      .flag("--cover", request.shipping.cover, "A PNG picture of a view, with the title")
      .flag("--watch", request.shipping.watch, "Export again each time that IN is saved")
      .option("--size", request.shipping.size, "WxH",
              "Of the cover: 630x500, or 800x500, 320x320 or any other")
      .option("--at", request.shipping.at, "X,Y", "The cell in the middle of the cover (the hero's)")
      .option("--zoom", request.shipping.zoom, "N", "Cover pixels for each pixel of the map")
      .option("--title", request.shipping.title, "PLACE", "On the cover: top, middle, bottom or none");
  command("info", "List the contents, and the pack's bytes by part", run_info).input().edition().json();
}

int report(const std::string& message) {
  std::fprintf(stderr, "skerry: %s\n", message.c_str());
  return bad_input;
}

int no_subcommand(const std::string& word) {
  return report("\"" + word + "\" is not a subcommand; see skerry --help");
}

}  // namespace

int run_command_line(int argc, char** argv, const std::function<int(const std::string& input)>& open_editor) {
  // A write past the user's file size limit must fail as one to a full disk does, not end the program.
  std::signal(SIGXFSZ, SIG_IGN);

  CLI::App app("Skerry, an in-game level editor. With no subcommand it opens the editor.", "skerry");
  app.formatter(plain_footer());
  app.set_version_flag("--version", "Skerry " SKERRY_VERSION);
  app.require_subcommand(0, 1);
  Request request;
  Run chosen = nullptr;
  add_commands(app, request, chosen);
  std::string input;
  app.add_option("IN", input, input_help)->type_name("");
  app.footer("Exit codes: 0 success, 1 a finding, 2 bad input or usage, 3 undecided in the time given.");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& done) {
    return app.exit(done);
  } catch (const CLI::ParseError& error) {
    const bool mistyped = argc > 2 && argv[1][0] != '-' && app.get_subcommands().empty();
    return mistyped ? no_subcommand(argv[1]) : report(std::string(error.what()) + "; see skerry --help");
  }
  if (!chosen) return open_editor(input);
  if (!input.empty()) return no_subcommand(input);
  const Result<Exit> exit = guarded("", [&] { return chosen(request); });
  return exit ? *exit : report(exit.error().message());
}

}  // namespace skerry
