skerry_sources(test_sources support unit property conformance cli window web install)
add_executable(skerry-tests ${test_sources})
skerry_unite(skerry-tests)
add_dependencies(skerry-tests skerry skerry-play skerry-play-debug)
target_link_libraries(skerry-tests PRIVATE skerry_ui doctest::doctest rapidcheck sndfile)
# Under Clang, doctest would name tests by their lines, which repeat when a folder compiles as one file.
target_compile_definitions(skerry-tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_COUNTER=__COUNTER__)
# The code under test is optimized; leaving the tests themselves plain builds them three times as fast.
target_compile_options(skerry-tests PRIVATE -O0)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "SKERRY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SKERRY_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
set_source_files_properties(install/install_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "SKERRY_CMAKE=\"${CMAKE_COMMAND}\";SKERRY_MAKE=\"${CMAKE_MAKE_PROGRAM}\";SKERRY_GENERATOR=\"${CMAKE_GENERATOR}\";SKERRY_CXX=\"${CMAKE_CXX_COMPILER}\"")

# The player with its whole core unoptimized and with the standard library's checks on, to show that state
# hashes do not depend on the build.
get_target_property(shared_sources skerry_shared SOURCES)
get_target_property(runtime_sources skerry_runtime SOURCES)
add_executable(skerry-play-debug ${PROJECT_SOURCE_DIR}/runtime/hosts/desktop_player.cpp ${shared_sources} ${runtime_sources})
skerry_unite(skerry-play-debug)
set_target_properties(skerry-play-debug PROPERTIES UNITY_BUILD ON)
target_link_libraries(skerry-play-debug PRIVATE skerry_desktop skerry_builtin)
target_compile_options(skerry-play-debug PRIVATE -O0 -UNDEBUG -D_GLIBCXX_ASSERTIONS)

# The example of docs/rule-sets.md.
skerry_sources(example_sources ${PROJECT_SOURCE_DIR}/docs/footprints)
add_executable(skerry-footprints ${PROJECT_SOURCE_DIR}/editor/main.cpp ${example_sources})
skerry_unite(skerry-footprints)
target_link_libraries(skerry-footprints PRIVATE skerry_cli skerry_ui)
target_compile_options(skerry-footprints PRIVATE -O1)
add_dependencies(skerry-tests skerry-footprints)

# Never built here: it puts the examples among the files that the linter knows how to compile.
skerry_sources(example_sources ${PROJECT_SOURCE_DIR}/examples)
add_library(skerry-examples OBJECT EXCLUDE_FROM_ALL ${example_sources})
target_link_libraries(skerry-examples PRIVATE skerry_runtime skerry_builtin)

add_subdirectory(bench)
add_subdirectory(fuzz)
