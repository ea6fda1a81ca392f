# Runs when the tarball is made. Left out are the libraries that every Linux desktop has, which
# must match its drivers and its sound system.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}"
    RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|udev|freetype|asound)\\.so"
                        "^lib(GL|OpenGL|X11|Xext|xcb|xkbcommon)")

foreach(library IN LISTS libraries)
    file(INSTALL "${library}" DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/hangman" FOLLOW_SYMLINK_CHAIN)
    get_filename_component(name "${library}" NAME)
    execute_process(COMMAND dpkg-query -S "*/${name}" OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    get_filename_component(notice "/usr/share/doc/${package}/copyright" REALPATH)
    if(package AND EXISTS "${notice}")
        file(INSTALL "${notice}" DESTINATION "${CMAKE_INSTALL_PREFIX}/share/hangman/notices" RENAME ${package}.txt)
    else()
        message(WARNING "There is no licence notice for ${name}. Add it before passing the tarball on.")
    endif()
endforeach()

# Debian's notices point to these texts.
if(EXISTS /usr/share/common-licenses)
    file(INSTALL /usr/share/common-licenses DESTINATION "${CMAKE_INSTALL_PREFIX}/share/hangman/notices")
endif()
