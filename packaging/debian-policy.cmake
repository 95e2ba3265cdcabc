# Run by CPack on the installed tree: adds what Debian's policy asks of a package, and not of `make install`.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(changelog ${usr}/share/doc/sternhalma/changelog)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "sternhalma (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the project's repository, whose commits are its history.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip -9n ${changelog} ${usr}/share/man/man6/sternhalma.6 COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod 644 ${changelog}.gz COMMAND_ERROR_IS_FATAL ANY)

# A game belongs in /usr/games, but root's PATH and the examples for a host look in /usr/bin.
execute_process(COMMAND install -d -m 755 ${usr}/games COMMAND_ERROR_IS_FATAL ANY)
file(CREATE_LINK ../bin/sternhalma ${usr}/games/sternhalma SYMBOLIC)
execute_process(COMMAND install -d -m 755 ${usr}/share/lintian ${usr}/share/lintian/overrides COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${usr}/share/lintian/overrides/sternhalma "# It is also a server, which hosts' units and sshd start as /usr/bin/sternhalma.
sternhalma: package-section-games-but-has-usr-bin
")
file(CHMOD ${usr}/share/lintian/overrides/sternhalma PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
