// A build step: packs projects whole, as one. Each after the first adds assets to those before it.

#include <cstdio>

#include "editor/io/failure.hpp"
#include "editor/io/files.hpp"
#include "editor/project/project.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/ids.hpp"

int main(int argc, char** argv) {
  using namespace skerry;
  if (argc < 3) {
    std::fputs("usage: skerry-pack-library OUT PROJECT...\n", stderr);
    return 2;
  }
  const Status status = guarded(argv[1], [&] {
    World all = must(read_project(argv[2], nullptr));
    for (int part = 3; part < argc; ++part) {
      const World before = all;
      merge_worlds(all, must(read_project(argv[part], &before)));
    }
    return must(write_file(argv[1], must(encode_library(all))));
  });
  if (!status) std::fprintf(stderr, "%s\n", status.error().message().c_str());
  return status ? 0 : 2;
}
