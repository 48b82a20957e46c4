# A program for another engine, which reads a pack and runs it. Build it against an installed Skerry:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 3.25)
project(pack_reader LANGUAGES CXX)

find_package(skerry 0.1 REQUIRED)

add_executable(pack_reader main.cpp)
target_link_libraries(pack_reader PRIVATE skerry::runtime skerry::builtin)

# A game's own build can pack its levels like this.
set(world ${skerry_SAMPLES_DIR}/skerries)
file(GLOB_RECURSE world_files CONFIGURE_DEPENDS ${world}/*)
add_custom_command(OUTPUT world.skpack DEPENDS ${world_files} VERBATIM
                   COMMAND skerry::editor export ${world} --pack -o world.skpack)
add_custom_target(world ALL DEPENDS world.skpack)

enable_testing()
add_test(NAME reads_and_plays COMMAND pack_reader world.skpack)
set_tests_properties(reads_and_plays PROPERTIES PASS_REGULAR_EXPRESSION
                     "The Skerries.* cells of sand.*hero at .*after 60 ticks.* 240 x 135 pixels")
