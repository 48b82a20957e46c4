# The harnesses are part of every test build, so that they are linted, and tests replay their seeds.
skerry_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(skerry_fuzzing STATIC ${sources})
skerry_unite(skerry_fuzzing)
target_link_libraries(skerry_fuzzing PUBLIC skerry_editor PRIVATE skerry_samples)
target_compile_options(skerry_fuzzing PRIVATE -O0 $<$<BOOL:${SKERRY_FUZZ}>:-fno-sanitize=all>)
target_link_libraries(skerry-tests PRIVATE skerry_fuzzing)

if(SKERRY_FUZZ)
  add_executable(skerry-fuzz ../support/paths.cpp)
  target_link_libraries(skerry-fuzz PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,skerry_fuzzing>)
  target_link_options(skerry-fuzz PRIVATE -fsanitize=fuzzer)
  set_source_files_properties(../support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SKERRY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SKERRY_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
endif()
