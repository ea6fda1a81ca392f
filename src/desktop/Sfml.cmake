# Sets HANGMAN_SFML to the libraries of whichever SFML is there: 2.5, 2.6 or 3.
set(modules Graphics)
if(HANGMAN_SOUND AND APPLE)
    list(APPEND modules Audio)
endif()

set(given_dir "${SFML_DIR}")
find_package(SFML 3 QUIET COMPONENTS ${modules})
if(SFML_FOUND)
    list(TRANSFORM modules PREPEND SFML:: OUTPUT_VARIABLE HANGMAN_SFML)
else()
    # A search that fails forgets the folder that it was given.
    set(SFML_DIR "${given_dir}" CACHE PATH "The folder of SFMLConfig.cmake" FORCE)
    list(TRANSFORM modules TOLOWER)
    find_package(SFML 2.5 REQUIRED COMPONENTS ${modules})
    list(TRANSFORM modules PREPEND sfml- OUTPUT_VARIABLE HANGMAN_SFML)
endif()
