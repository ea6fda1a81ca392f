find_package(fmt REQUIRED)
set(HANGMAN_SCOWL /usr/share/dict/scowl CACHE PATH "SCOWL's word lists")

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(support STATIC ${sources})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC screens)
target_compile_definitions(support PUBLIC
    HANGMAN_RESOURCES="${HANGMAN_RESOURCES}"
    HANGMAN_SOURCE="${PROJECT_SOURCE_DIR}"
    HANGMAN_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    HANGMAN_SCOWL="${HANGMAN_SCOWL}")

if(HANGMAN_WINDOW)
    add_executable(hangman-gallery tools/Gallery.cpp)
    add_executable(hangman-figure-sheet tools/FigureSheet.cpp)
    target_link_libraries(hangman-gallery PRIVATE support desktop)
    target_link_libraries(hangman-figure-sheet PRIVATE support desktop)
endif()
