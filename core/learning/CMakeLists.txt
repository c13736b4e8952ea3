# This folder also builds alone, with a C++20 compiler and the PyTorch of the `python3` on the path:
#   cmake -S core/learning -B build-tensors && cmake --build build-tensors
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.22)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "")
  project(StratarankTensors LANGUAGES CXX)
  execute_process(COMMAND python3 -c "import torch; print(torch.__path__[0], end='')"
                  OUTPUT_VARIABLE torch_folder)
endif()

# PyTorch's own CMake package wants the CUDA toolkit, which nothing here needs.
find_path(TORCH_INCLUDE_DIR ATen/ATen.h HINTS ${torch_folder}/include REQUIRED)
foreach(name torch torch_cpu c10)
  find_library(${name}_library ${name} HINTS ${torch_folder}/lib REQUIRED)
endforeach()
add_library(torch INTERFACE)
target_include_directories(torch SYSTEM INTERFACE
  ${TORCH_INCLUDE_DIR} ${TORCH_INCLUDE_DIR}/torch/csrc/api/include)
# libtorch has no code, but it is what loads the CUDA part.
target_link_libraries(torch INTERFACE
  "$<$<PLATFORM_ID:Linux>:-Wl,--push-state,--no-as-needed>" ${torch_library}
  "$<$<PLATFORM_ID:Linux>:-Wl,--pop-state>" ${torch_cpu_library} ${c10_library})

add_library(learning STATIC
  device.cpp forecast_networks.cpp forecaster.cpp grid_solver.cpp learning.cpp networks.cpp
  optimiser.cpp training_loop.cpp)
target_compile_features(learning PUBLIC cxx_std_20)
target_include_directories(learning PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(learning PRIVATE torch)

add_executable(check_tensors check_tensors.cpp)
target_link_libraries(check_tensors PRIVATE learning torch)
