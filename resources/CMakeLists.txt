# Each folder of builtin/ and samples/ is a project. The build packs them into the programs, so that the
# runtime reads no JSON, and nothing has to be found beside an executable.
add_executable(skerry-pack-library pack_library.cpp)
target_link_libraries(skerry-pack-library PRIVATE skerry_storage)
set_target_properties(skerry-pack-library PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# embed_projects(<target> <function> <folder>...): the projects as one pack.
function(embed_projects target function)
  list(TRANSFORM ARGN APPEND "/*" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(pack ${CMAKE_CURRENT_BINARY_DIR}/${function}.skpack)
  add_custom_command(OUTPUT ${pack} DEPENDS skerry-pack-library ${files} VERBATIM
                     COMMAND skerry-pack-library whole ${pack} ${ARGN})
  skerry_embed(${target} ${function} ${pack})
endfunction()

# projects_in(<variable> <folder> <first>): the projects in a folder.
function(projects_in variable folder first)
  file(GLOB manifests CONFIGURE_DEPENDS ${folder}/*/skerry.json)
  list(TRANSFORM manifests REPLACE "/skerry.json$" "")
  list(PREPEND manifests ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${first})
  list(REMOVE_DUPLICATES manifests)
  set(${variable} ${manifests} PARENT_SCOPE)
endfunction()

add_library(skerry_builtin STATIC builtin.cpp)
target_link_libraries(skerry_builtin PUBLIC skerry_shared)
projects_in(parts builtin common)
embed_projects(skerry_builtin library_pack ${parts})

# The web player's copy is smaller, and slower to decode.
set(player_library ${CMAKE_CURRENT_BINARY_DIR}/player_library.skpack)
add_custom_command(OUTPUT ${player_library} DEPENDS skerry-pack-library ${CMAKE_CURRENT_BINARY_DIR}/library_pack.skpack
                   COMMAND skerry-pack-library player ${player_library} ${parts} VERBATIM)
add_custom_target(player_library ALL DEPENDS ${player_library})
add_dependencies(player_library skerry_builtin)

# Run by hand, and never for a format that is released: see docs/packs.md.
file(GLOB primer_projects CONFIGURE_DEPENDS primer/*)
add_custom_target(primer VERBATIM COMMAND skerry-pack-library primer
                  ${PROJECT_SOURCE_DIR}/shared/pack/primer_bytes.inc ${primer_projects})

add_library(skerry_samples STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded/samples.cpp)
target_include_directories(skerry_samples PRIVATE ${PROJECT_SOURCE_DIR})
projects_in(samples samples skerries)
foreach(sample IN LISTS samples)
  cmake_path(GET sample FILENAME name)
  embed_projects(skerry_samples ${name}_pack ${sample})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sample}/skerry.json)
  file(READ ${sample}/skerry.json manifest)
  string(JSON title GET "${manifest}" title)
  string(JSON about GET "${manifest}" about)
  string(APPEND declarations "std::string_view ${name}_pack();\n")
  string(APPEND rows "      {R\"~(${title})~\", R\"~(${about})~\", embedded::${name}_pack()},\n")
endforeach()
configure_file(samples.cpp.in embedded/samples.cpp @ONLY)
