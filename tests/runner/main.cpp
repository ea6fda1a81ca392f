// Only Catch2 2 needs this file, since Catch2 3 supplies main() in a library.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
