cmake_minimum_required(VERSION 3.22)
project(Hangman VERSION 2.0.0 DESCRIPTION "A friendly word-guessing game" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
# Most compile time goes on library headers, so each folder is compiled as one unit.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Files in each unit; 0 means all")

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(HANGMAN_WINDOW "Build the window game as well as the terminal game" ON)
option(HANGMAN_SOUND "Build with sound" ON)
option(HANGMAN_WERROR "Treat warnings in src/ as errors" OFF)

# The build folder is laid out like an installation, so the programs find their files the same way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(HANGMAN_RESOURCES "${PROJECT_BINARY_DIR}/share/hangman")
include(packaging/Resources.cmake)

add_subdirectory(src)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
include(packaging/Install.cmake)
