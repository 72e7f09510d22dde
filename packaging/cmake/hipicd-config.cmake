# find_package(hipicd) defines the command hipicd::hipicd, and:
#
#   hipicd_target_sources(TARGET SOURCE... [OPTIONS FLAG...])
#
# It compiles each source with `hipicd cc`, with the target's include directories, definitions and C++
# standard, and links the objects and libamdhip64 into the target. Other sources keep the project's compiler.

if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "hipicd needs CMake 3.20 or newer")
endif()

if(NOT TARGET hipicd::hipicd)
  get_filename_component(_hipicd_command "${CMAKE_CURRENT_LIST_DIR}/../../../bin/hipicd" ABSOLUTE)
  add_executable(hipicd::hipicd IMPORTED)
  set_target_properties(hipicd::hipicd PROPERTIES IMPORTED_LOCATION "${_hipicd_command}")
  unset(_hipicd_command)
endif()

function(hipicd_target_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" OPTIONS)
  find_library(HIPICD_HIP_LIBRARY amdhip64 HINTS ENV ROCM_PATH PATH_SUFFIXES lib REQUIRED)
  set(includes "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(definitions "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set(standard "$<TARGET_PROPERTY:${target},CXX_STANDARD>")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/hipicd/${target}")
  file(MAKE_DIRECTORY "${folder}")
  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(name "${source}" NAME)
    string(MD5 unique "${source}")
    string(SUBSTRING "${unique}" 0 8 unique)
    set(object "${folder}/${name}.${unique}.o")
    add_custom_command(
      OUTPUT "${object}"
      COMMAND hipicd::hipicd cc -fPIC
              "$<$<BOOL:${includes}>:-I$<JOIN:${includes},;-I>>"
              "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},;-D>>"
              "$<$<BOOL:${standard}>:-std=gnu++${standard}>"
              ${arg_OPTIONS} -MD -MF "${object}.d" -x hip -c "${source}" -o "${object}"
      DEPENDS "${source}"
      DEPFILE "${object}.d"
      COMMENT "Building HIP object ${name}"
      COMMAND_EXPAND_LISTS VERBATIM)
    target_sources(${target} PRIVATE "${object}")
  endforeach()
  set_property(TARGET ${target} PROPERTY LINKER_LANGUAGE CXX)
  # As properties, since a target cannot mix the two forms of target_link_libraries.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES "${HIPICD_HIP_LIBRARY}")
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "$<LINK_ONLY:${HIPICD_HIP_LIBRARY}>")
endfunction()
