add_executable(stratarank
  bench.cpp export.cpp generate.cpp main.cpp rank.cpp read.cpp report.cpp solve.cpp
  terminal.cpp wells.cpp window.cpp)
target_link_libraries(stratarank PRIVATE window nlohmann_json::nlohmann_json CLI11::CLI11)

# The program finds its examples at ../share/stratarank, as it would when installed.
file(GLOB_RECURSE examples CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources
     ${PROJECT_SOURCE_DIR}/resources/examples/*.csv ${PROJECT_SOURCE_DIR}/resources/examples/*.toml)
foreach(file IN LISTS examples)
  configure_file(${PROJECT_SOURCE_DIR}/resources/${file}
                 ${PROJECT_BINARY_DIR}/share/stratarank/${file} COPYONLY)
endforeach()
