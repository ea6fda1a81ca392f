# Gathers assets, config, fonts and compiled translations under HANGMAN_RESOURCES.
set(HANGMAN_FONT_DIR "" CACHE PATH "A folder to search for the fonts before the system's")

file(MAKE_DIRECTORY "${HANGMAN_RESOURCES}/fonts" "${HANGMAN_RESOURCES}/locale")
foreach(folder assets config)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${HANGMAN_RESOURCES}/${folder}" RESULT linked SYMBOLIC)
    if(NOT linked EQUAL 0)
        file(COPY "${PROJECT_SOURCE_DIR}/${folder}" DESTINATION "${HANGMAN_RESOURCES}")
    endif()
endforeach()

foreach(font Andika-Regular Andika-Bold DejaVuSans DejaVuSans-Bold NotoColorEmoji)
    # Fedora has only the COLRv1 build of the emoji font, under another name.
    string(REPLACE NotoColorEmoji Noto-COLRv1 other_name ${font})
    find_file(HANGMAN_FONT_${font} NAMES ${font}.ttf ${other_name}.ttf
        HINTS "${HANGMAN_FONT_DIR}"
        PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
        PATH_SUFFIXES truetype/andika truetype/dejavu truetype/noto noto google-noto-color-emoji-fonts TTF sil-andika-fonts dejavu-sans-fonts
        NO_CMAKE_FIND_ROOT_PATH)
    if(NOT HANGMAN_FONT_${font})
        message(FATAL_ERROR "${font}.ttf was not found. Install Andika, DejaVu Sans and Noto Color Emoji, or set HANGMAN_FONT_DIR.")
    endif()
    configure_file("${HANGMAN_FONT_${font}}" "${HANGMAN_RESOURCES}/fonts/${font}.ttf" COPYONLY)
endforeach()

find_program(HANGMAN_MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/po/*.po")
set(HANGMAN_CATALOGS "")
foreach(translation IN LISTS translations)
    get_filename_component(code "${translation}" NAME_WE)
    set(catalog "${HANGMAN_RESOURCES}/locale/${code}.mo")
    add_custom_command(OUTPUT "${catalog}" DEPENDS "${translation}"
        COMMAND "${HANGMAN_MSGFMT}" --check "--output-file=${catalog}" "${translation}" VERBATIM)
    list(APPEND HANGMAN_CATALOGS "${catalog}")
endforeach()
set(entry "${PROJECT_SOURCE_DIR}/packaging/hangman.desktop.in")
add_custom_command(OUTPUT hangman.desktop.in DEPENDS "${entry}" ${translations}
    COMMAND "${HANGMAN_MSGFMT}" --desktop "--template=${entry}"
            -d "${PROJECT_SOURCE_DIR}/assets/po" -o hangman.desktop.in VERBATIM)
add_custom_target(catalogs ALL DEPENDS ${HANGMAN_CATALOGS} "${PROJECT_BINARY_DIR}/hangman.desktop.in")
