# One folder of core/co2 as the library co2_<folder>.
function(add_co2_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC")
  list(TRANSFORM arg_SOURCES PREPEND ${folder}/)
  add_library(co2_${folder} STATIC ${arg_SOURCES})
  target_link_libraries(co2_${folder} PUBLIC base ${arg_PUBLIC})
endfunction()

add_co2_library(model
  SOURCES block_grid.cpp co2_isotherm.cpp curves.cpp fluid_table.cpp inventory.cpp model.cpp)

add_co2_library(linear
  SOURCES coupled_solver.cpp multigrid.cpp)

add_co2_library(simulator
  SOURCES balances.cpp cell_fluids.cpp injection.cpp simulator.cpp
  PUBLIC co2_linear co2_model)

add_co2_library(study
  SOURCES fault_prose.cpp read_interpretations.cpp read_study.cpp study.cpp)

add_co2_library(geomodel
  SOURCES case.cpp field_basis.cpp layout.cpp site.cpp
  PUBLIC co2_model co2_study)

add_co2_library(opm
  SOURCES deck.cpp eclipse_file.cpp flow_results.cpp opm_flow.cpp
  PUBLIC co2_model)

add_co2_library(observation
  SOURCES measurements.cpp monitoring_table.cpp outputs.cpp
  PUBLIC co2_geomodel import)

add_co2_library(surrogate
  SOURCES accuracy.cpp forecast.cpp surrogate.cpp views.cpp
  PUBLIC co2_observation learning)

add_co2_library(inference
  SOURCES annealing.cpp chains.cpp error_model.cpp hamiltonian.cpp)

add_co2_library(decisions
  SOURCES belief.cpp data_worth.cpp misfit.cpp schedule_search.cpp
  PUBLIC co2_inference co2_surrogate)

add_co2_library(pipeline
  SOURCES assimilation.cpp findings.cpp planning.cpp records.cpp runs.cpp siting.cpp stage.cpp
          training.cpp weighing.cpp
  PUBLIC co2_decisions co2_opm co2_simulator ranking training)

add_co2_library(bench
  SOURCES comparison.cpp experiments.cpp surrogate_errors.cpp
  PUBLIC co2_pipeline inversion)
