# What `make install` installs, and the Debian package that `make package` makes of it.
include(GNUInstallDirs)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/sternhalma)

install(TARGETS sternhalma)
install(CODE "
  execute_process(COMMAND \"$<TARGET_FILE:sternhalma>\" manual OUTPUT_VARIABLE reference
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/sternhalma.6.in\" \"${CMAKE_CURRENT_BINARY_DIR}/sternhalma.6\" @ONLY)")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sternhalma.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME sternhalma)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents} PATTERN examples/*.py PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
        GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
install(FILES ../LICENSE DESTINATION ${documents} RENAME copyright)
# Debian's zsh looks in vendor-completions under /usr, and every zsh in site-functions elsewhere.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES \"/usr$\" AND EXISTS /etc/debian_version)
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${CMAKE_CURRENT_SOURCE_DIR}/completion.zsh\" RENAME _sternhalma
       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sternhalma)
# The maintainer is the author of the commit, unless -DCPACK_PACKAGE_CONTACT='NAME <ADDRESS>' names another.
if(NOT CPACK_PACKAGE_CONTACT)
  execute_process(COMMAND git log -1 "--format=%an <%ae>" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  OUTPUT_VARIABLE CPACK_PACKAGE_CONTACT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian-policy.cmake)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The classic race for up to six, Hop Across, X.T. Checkers and Capture the
Most: against the computer, on one keyboard, or with friends over SSH.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fontconfig, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ncurses-term)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
include(CPack)
