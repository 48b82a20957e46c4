add_executable(skerry-bench EXCLUDE_FROM_ALL
               bench.cpp bricks.cpp core.cpp editing.cpp growth.cpp growth_commands.cpp growth_window.cpp
               patterns.cpp platform.cpp programs.cpp steps.cpp web.cpp worlds.cpp
               ../support/driver.cpp ../support/paths.cpp ../support/size_targets.cpp)
target_link_libraries(skerry-bench PRIVATE skerry_ui)
add_dependencies(skerry-bench skerry skerry-play)
# What it times is in the libraries, which are optimized as they are for the product.
target_compile_options(skerry-bench PRIVATE -O1)
set_source_files_properties(../support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "SKERRY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SKERRY_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
