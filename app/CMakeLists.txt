add_executable(stratarank
  bench.cpp bench_reader.cpp bench_co2.cpp co2.cpp co2_json.cpp co2_tables.cpp
  draw.cpp export.cpp generate.cpp main.cpp
  printing.cpp rank.cpp read.cpp report.cpp result_json.cpp reword.cpp solve.cpp study_edit.cpp terminal.cpp
  wells.cpp window.cpp)
target_link_libraries(stratarank
  PRIVATE bench co2_bench window nlohmann_json::nlohmann_json CLI11::CLI11)

# The program finds its examples at ../share/stratarank, as it would when installed.
foreach(file culebra/study.toml culebra/heads.csv johansen/study.toml johansen/heads.csv
             co2/study.toml co2/monitoring.csv)
  configure_file(${PROJECT_SOURCE_DIR}/resources/examples/${file}
                 ${PROJECT_BINARY_DIR}/share/stratarank/examples/${file} COPYONLY)
endforeach()

# Libraries are looked for beside the installed program, and then where the build found them. GDAL,
# PROJ and Qt find their data from their libraries.
set_target_properties(stratarank PROPERTIES
  INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/../lib"
  INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS stratarank)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples DESTINATION share/stratarank
        PATTERN "*.results" EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/stratarank)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
              ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/stratarank)
install(FILES ${PROJECT_SOURCE_DIR}/packaging/stratarank.desktop DESTINATION share/applications)
install(FILES ${PROJECT_SOURCE_DIR}/packaging/stratarank.svg
        DESTINATION share/icons/hicolor/scalable/apps)
