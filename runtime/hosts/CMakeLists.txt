# Decoding recordings.
skerry_library(skerry_tape FOLDERS tape PUBLIC skerry_runtime PRIVATE sndfile NEVER "editor/|imgui")

# The window, keys, gamepads and sound of a desktop machine, for the player and the editor alike.
skerry_library(skerry_desktop FOLDERS desktop PUBLIC skerry_tape glfw glad::glad SDL3::SDL3 NEVER "editor/|imgui")

add_executable(skerry-play desktop_player.cpp)
target_link_libraries(skerry-play PRIVATE skerry_desktop skerry_builtin)
# A shared C++ library that went with an exported game would also replace the one that graphics drivers need.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(skerry-play PRIVATE -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL,--strip-debug)
endif()
