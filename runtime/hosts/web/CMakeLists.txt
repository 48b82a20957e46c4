# Only Emscripten builds this folder, in a tree of its own.
set(SKERRY_NATIVE_BUILD "" CACHE PATH "The tree that has packed the built-in assets, and that gets the page")

skerry_web_module(player web_player.cpp bare_machine.cpp ${PROJECT_SOURCE_DIR}/resources/builtin.cpp)
skerry_embed(player library_pack ${SKERRY_NATIVE_BUILD}/resources/player_library.skpack)
target_link_libraries(player PRIVATE skerry_runtime)

skerry_web_module(unpacker unpacker.cpp)
target_compile_options(unpacker PRIVATE -O2 -msimd128 -fno-lto -fno-whole-program-vtables
                       -fno-virtual-function-elimination)

set(page ${SKERRY_NATIVE_BUILD}/share/skerry/player.html)
add_custom_command(OUTPUT ${page} DEPENDS make_page.mjs page.html page.js unpacker.wasm player.wasm VERBATIM
                   COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/make_page.mjs unpacker.wasm player.wasm ${page})
add_custom_target(page ALL DEPENDS ${page})
