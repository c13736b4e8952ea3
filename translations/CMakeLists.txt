find_package(Qt6 REQUIRED COMPONENTS Core LinguistTools)

# Qt's own words, for its dialogs and buttons, are compiled into the same files.
qt_add_lrelease(TS_FILES es.ts zh_CN.ts QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent
                MERGE_QT_TRANSLATIONS QT_TRANSLATION_CATALOGS qtbase)

add_library(translations STATIC)
set_target_properties(translations PROPERTIES AUTOMOC OFF)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
