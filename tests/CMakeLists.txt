find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
set(HANGMAN_SCOWL /usr/share/dict/scowl CACHE PATH "SCOWL's word lists")
option(HANGMAN_FUZZ "Link the fuzzer; scripts/fuzz sets the flags that it needs" OFF)

function(sources_in variable)
    list(TRANSFORM ARGN APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# "qps" is the code that is set aside for test languages. It is never installed.
set(template "${PROJECT_SOURCE_DIR}/assets/po/hangman.pot")
set(test_catalog "${HANGMAN_RESOURCES}/locale/qps.mo")
add_custom_command(OUTPUT "${test_catalog}" DEPENDS tools/test-language "${template}"
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/tools/test-language" "${template}" "${test_catalog}" VERBATIM)

set(polish "${CMAKE_CURRENT_SOURCE_DIR}/fixtures/catalogs/pl.po")
foreach(order little big)
    add_custom_command(OUTPUT pl-${order}.mo DEPENDS "${polish}"
        COMMAND "${HANGMAN_MSGFMT}" --endianness=${order} -o pl-${order}.mo "${polish}" VERBATIM)
endforeach()

sources_in(sources support)
if(WIN32)
    # Only the tests under X11 start other programs this way.
    list(FILTER sources EXCLUDE REGEX "/(Process|Desktop)\\.cpp$")
endif()
add_library(support STATIC ${sources} "${test_catalog}" pl-little.mo pl-big.mo)
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC screens)
target_compile_options(support PRIVATE -O0)
add_dependencies(support catalogs)
target_compile_definitions(support PUBLIC
    HANGMAN_RESOURCES="${HANGMAN_RESOURCES}"
    HANGMAN_SOURCE="${PROJECT_SOURCE_DIR}"
    HANGMAN_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    HANGMAN_TEST_BUILD="${CMAKE_CURRENT_BINARY_DIR}"
    HANGMAN_CMAKE="${CMAKE_COMMAND}"
    HANGMAN_SCOWL="${HANGMAN_SCOWL}")

if(Catch2_VERSION VERSION_LESS 3)
    add_library(runner STATIC runner/main.cpp)
    target_link_libraries(runner PUBLIC Catch2::Catch2)
    target_compile_options(runner PRIVATE -O0)
else()
    add_library(runner INTERFACE)
    target_link_libraries(runner INTERFACE Catch2::Catch2WithMain)
endif()

# One CTest test for each tag, and one for the rest. A case with several tags runs under the first.
function(add_suite target label)
    cmake_parse_arguments(suite "" "" "FOLDERS;TAGS" ${ARGN})
    sources_in(sources ${suite_FOLDERS})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE support runner rapidcheck program-resources)
    # Optimising test bodies would take far longer than it saves.
    target_compile_options(${target} PRIVATE -O0)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE support/Catch.hpp)
    endif()
    set(rest "")
    foreach(tag IN LISTS suite_TAGS)
        add_test(NAME ${tag} COMMAND ${target} "[${tag}]${rest}")
        string(APPEND rest "~[${tag}]")
    endforeach()
    add_test(NAME ${label} COMMAND ${target} "${rest}")
    set_tests_properties(${suite_TAGS} ${label} PROPERTIES LABELS ${label} TIMEOUT 900)
endfunction()

add_suite(hangman-tests display-free FOLDERS core wording words import coach players school game modes ui screens
    TAGS monkey term thorough translations layout language coach lists library)
# The longest start first, so that no core is left waiting at the end.
set_tests_properties(translations layout PROPERTIES COST 2)

# It is a program of its own, so that ThreadSanitizer's build need not compile the other tests.
add_suite(hangman-thread-tests threads FOLDERS threads)

add_library(fuzz-parsers OBJECT fuzz/Parsers.cpp)
target_link_libraries(fuzz-parsers PUBLIC support)
target_compile_options(fuzz-parsers PRIVATE -O0)
if(HANGMAN_FUZZ)
    add_executable(hangman-fuzz)
    target_link_libraries(hangman-fuzz PRIVATE fuzz-parsers -fsanitize=fuzzer)
endif()

if(WIN32)
    add_suite(hangman-windows-tests windows FOLDERS windows)
    # Windows 10 1809, for its pseudo-console.
    target_compile_definitions(hangman-windows-tests PRIVATE NTDDI_VERSION=0x0A000006)
    # It reads the system's headers as C does.
    set_source_files_properties(windows/MockSapi.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    add_executable(in-console windows/launcher/main.cpp)
    add_dependencies(hangman-windows-tests hangman-cli in-console)
elseif(HANGMAN_WINDOW)
    find_package(X11 REQUIRED)
    add_library(probe STATIC x11/Probe.cpp)
    target_include_directories(probe PUBLIC .)
    target_link_libraries(probe PRIVATE X11::X11 X11::Xtst X11::Xdamage)

    add_suite(hangman-program-tests programs FOLDERS programs TAGS window kills faults marks)
    set_tests_properties(faults marks kills PROPERTIES COST 3)
    target_link_libraries(hangman-program-tests PRIVATE probe desktop ${CMAKE_DL_LIBS})
    # It declares the C library's functions itself.
    set_source_files_properties(programs/DiskFaults.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    add_dependencies(hangman-program-tests hangman hangman-cli)

    sources_in(sources bench)
    add_executable(hangman-bench ${sources})
    target_link_libraries(hangman-bench PRIVATE support probe desktop)
    target_compile_options(hangman-bench PRIVATE -O1)

    add_executable(hangman-gallery tools/Gallery.cpp)
    add_executable(hangman-figure-sheet tools/FigureSheet.cpp)
    target_link_libraries(hangman-gallery PRIVATE support desktop)
    target_link_libraries(hangman-figure-sheet PRIVATE support desktop)
endif()
