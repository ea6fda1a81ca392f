# Runs during an installation, after the programs are in place and before config/settings.json is replaced.
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(config "${prefix}/share/hangman/config")
if(EXISTS "${config}/settings.json")
    execute_process(COMMAND "${prefix}/bin/hangman-cli" keep-settings "${config}/settings.json" RESULT_VARIABLE failed)
    if(failed)
        file(RENAME "${config}/settings.json" "${config}/settings.unread.json")
    endif()
endif()
