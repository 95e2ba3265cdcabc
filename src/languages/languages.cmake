find_program(MSGFMT msgfmt)
if(NOT MSGFMT)
  message(FATAL_ERROR "gettext's msgfmt is missing. README.md names its package.")
endif()
file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.po)
set(catalogues ${catalogues} CACHE INTERNAL "")

# build_in_languages(TARGET PO...) compiles the catalogues into a target, and defines allLanguages() there.
function(build_in_languages target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_languages)
  foreach(po ${ARGN})
    get_filename_component(code ${po} NAME_WE)
    add_custom_command(OUTPUT ${folder}/${code}.mo DEPENDS ${po} VERBATIM
                       COMMAND ${MSGFMT} --no-hash --endianness=little -o ${folder}/${code}.mo ${po})
    list(APPEND compiled ${folder}/${code}.mo)

    # The rule for plurals is an expression in C. A catalogue that the build generates has English's rule.
    set(rule "n != 1")
    get_source_file_property(is_generated ${po} GENERATED)
    if(NOT is_generated)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${po})
      file(READ ${po} header LIMIT 10000)
      string(REPLACE "\"\n\"" "" header "${header}")
      if(NOT header MATCHES "Plural-Forms:[^\n]* plural=([-+*/%<>=!&|?:() n0-9]+)[;\\]")
        message(FATAL_ERROR "${po} has no rule for plurals in its Plural-Forms.")
      endif()
      set(rule "${CMAKE_MATCH_1}")
    endif()

    string(APPEND embedded "STERNHALMA_EMBED(catalogue_${code}, \".incbin \\\"${folder}/${code}.mo\\\"\\n\");\n"
                           "extern \"C\" const char catalogue_${code}[];\n")
    string(APPEND rows "      {\"${code}\", catalogue_${code}, []([[maybe_unused]] std::uint64_t n) -> int { return ${rule}; }},\n")
  endforeach()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/all_languages.cpp.in ${folder}/all_languages.cpp @ONLY)
  target_sources(${target} PRIVATE ${folder}/all_languages.cpp ${compiled})
  set_source_files_properties(${folder}/all_languages.cpp PROPERTIES OBJECT_DEPENDS "${compiled}"
                                                                     SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
