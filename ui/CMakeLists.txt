find_package(Qt6 REQUIRED COMPONENTS Gui Svg Widgets)
find_package(VTK REQUIRED COMPONENTS FiltersSources GUISupportQt IOXML RenderingOpenGL2)
add_subdirectory(../translations translations)
set(CMAKE_AUTOMOC ON)

# Figures and reports, which need fonts but no display.
add_library(report STATIC
  report/charts.cpp report/colours.cpp report/exports.cpp report/figure.cpp report/map.cpp
  report/page.cpp report/pdf.cpp report/report.cpp report/result_maps.cpp report/scrutiny.cpp
  report/language.cpp report/page_file.cpp report/plot.cpp
  report/site_maps.cpp report/wording.cpp report/written_values.cpp)
target_include_directories(report PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(report PUBLIC pipeline translations Qt6::Gui PRIVATE Qt6::Svg VTK::IOXML)

add_library(window STATIC
  address.cpp application.cpp document.cpp draft.cpp file_choice.cpp main_window.cpp runner.cpp
  problem_address.cpp responsiveness.cpp theme.cpp workspace.cpp
  panels/address_list.cpp panels/base_map.cpp panels/form.cpp panels/interpretations_page.cpp
  panels/interpretation_preview.cpp panels/result_tabs.cpp
  panels/results_page.cpp panels/scene_panel.cpp panels/settings.cpp panels/site_edits.cpp
  panels/site_items.cpp panels/site_page.cpp panels/start_page.cpp panels/training_page.cpp
  panels/site_tools.cpp panels/well_import.cpp
  panels/drawing_dialog.cpp panels/gallery_panel.cpp panels/model_dialog.cpp
  panels/service_dialog.cpp
  storage/names.cpp storage/plume_page.cpp storage/plume_view.cpp storage/schedule_editor.cpp
  storage/section_view.cpp storage/sections.cpp storage/siting_map.cpp storage/storage_charts.cpp
  storage/storage_runner.cpp storage/storage_workspace.cpp storage/study_dialog.cpp
  views/figure_view.cpp views/map_canvas.cpp views/map_editor.cpp views/map_view.cpp)
target_link_libraries(window PUBLIC co2_pipeline report services Qt6::Widgets
                             PRIVATE VTK::FiltersSources VTK::GUISupportQt VTK::RenderingOpenGL2)
vtk_module_autoinit(TARGETS window MODULES VTK::GUISupportQt VTK::RenderingOpenGL2)
