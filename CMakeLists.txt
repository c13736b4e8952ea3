cmake_minimum_required(VERSION 3.28)
project(Stratarank VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/settings.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
