add_core_library(base
  SOURCES contours.cpp domain.cpp files.cpp fingerprint.cpp geometry.cpp grid.cpp installation.cpp
          job.cpp node.cpp pace.cpp problem.cpp section.cpp team.cpp text.cpp units.cpp
  PUBLIC Eigen3::Eigen fmt::fmt magic_enum::magic_enum
  PRIVATE ICU::uc MPI::MPI_C TBB::tbb toml11::toml11 ${XXHASH_LIBRARY})
set_source_files_properties(base/installation.cpp PROPERTIES
  COMPILE_DEFINITIONS STRATARANK_VERSION="${PROJECT_VERSION}")

add_core_library(import
  SOURCES cell_values.cpp frame.cpp gdal_access.cpp headings.cpp layer.cpp placement.cpp
          point_table.cpp raster.cpp readings.cpp sheet.cpp table.cpp text_file.cpp tracing.cpp
          well_table.cpp
  PUBLIC base
  PRIVATE GDAL::GDAL ICU::i18n ICU::uc)

add_core_library(study
  SOURCES read_aquifer.cpp read_observations.cpp read_picture.cpp read_site.cpp site.cpp study.cpp
          study_parts.cpp surface.cpp
  PUBLIC base import)

add_core_library(flow
  SOURCES balance.cpp build_flow_model.cpp conditions.cpp dissection.cpp elimination.cpp
          fitted_surface.cpp flow_model.cpp gridding.cpp measurements.cpp mesh.cpp
          modflow_export.cpp responses.cpp solver.cpp water_table_slopes.cpp
  PUBLIC base study
  PRIVATE SuiteSparse::CHOLMOD TBB::tbb)
set_source_files_properties(flow/elimination.cpp PROPERTIES
  COMPILE_OPTIONS "-ffp-contract=fast;-fno-math-errno")

add_core_library(geology
  SOURCES bodies.cpp landforms.cpp lines.cpp noise.cpp picture.cpp places.cpp scene_file.cpp
          scene_sampler.cpp scene_stresses.cpp
  PUBLIC base study)

add_core_library(prose
  SOURCES account.cpp analysis.cpp build_background.cpp build_blocks.cpp build_strata.cpp
          build_structure.cpp build_texture.cpp build_trends.cpp build_values.cpp cast.cpp
          chunk_amounts.cpp chunk_distances.cpp chunk_modifiers.cpp chunk_nouns.cpp
          chunk_regions.cpp chunk_ways.cpp conductivity.cpp description.cpp fact_check.cpp
          fact_measures.cpp fact_set.cpp fillers.cpp forms.cpp hear_changes.cpp hear_clauses.cpp
          hear_courses.cpp hear_filing.cpp hear_fillings.cpp hear_nouns.cpp hear_places.cpp
          hear_remarks.cpp hear_subjects.cpp hear_ties.cpp leaves.cpp orientation.cpp
          parse_branches.cpp parse_clauses.cpp phrases.cpp quantities.cpp reader.cpp recognise.cpp
          references.cpp relations.cpp respectively.cpp scan.cpp scene_builder.cpp senses.cpp
          shapes.cpp soundness.cpp tidy_account.cpp tidy_groups.cpp tidy_places.cpp
          unknown_words.cpp verb_sense.cpp vocabulary.cpp
  PUBLIC base geology study)
embed_resource(prose vocabulary.toml)
set_source_files_properties(prose/vocabulary.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

add_core_library(sources
  SOURCES drawn_images.cpp ensemble.cpp gray_image.cpp quilting.cpp saved_scene.cpp
          single_picture.cpp
  PUBLIC base geology study)

# The only target that uses the network. The pipeline does not link it, so a ranking sends nothing.
add_core_library(services
  SOURCES chat.cpp endpoint.cpp http.cpp image_order.cpp image_requests.cpp model_reader.cpp
          prompts.cpp scene_schema.cpp
  PUBLIC base prose sources
  PRIVATE CURL::libcurl GDAL::GDAL nlohmann_json::nlohmann_json)
embed_resource(services prompts.toml)

add_subdirectory(learning)

add_core_library(inversion
  SOURCES canvas.cpp field_coder.cpp network_inputs.cpp refinement.cpp
  PUBLIC base flow learning)

add_core_library(ranking
  SOURCES blocks.cpp calibration.cpp clusters.cpp drilling.cpp evidence.cpp gaussian.cpp kriging.cpp
          mixture.cpp paper_score.cpp ranking.cpp screening.cpp verdict.cpp weights.cpp
  PUBLIC base flow study
  PRIVATE ${MKL_LIBRARY})

add_core_library(store
  SOURCES store.cpp
  PUBLIC base
  PRIVATE HighFive::HighFive)

add_core_library(training
  SOURCES stored_training.cpp
  PUBLIC learning store)

add_core_library(pipeline
  SOURCES device_flow.cpp inverting.cpp pipeline.cpp plan.cpp preset.cpp reading.cpp
          simulation.cpp training.cpp variants.cpp weighing.cpp
  PUBLIC flow inversion prose ranking sources training)

add_core_library(bench
  SOURCES flow_speed.cpp growth.cpp ranking_experiment.cpp run_speed.cpp truths.cpp
  PUBLIC pipeline
  PRIVATE SuiteSparse::CHOLMOD)
add_subdirectory(co2)
