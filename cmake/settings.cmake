set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

if(NOT MSVC)
  # Fused multiply-adds would make an ensemble depend on the processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                      -ffp-contract=off)
endif()

# One folder of core/ as a library, so that the build enforces who may use whom.
function(add_core_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  list(TRANSFORM arg_SOURCES PREPEND ${name}/)
  add_library(${name} STATIC ${arg_SOURCES})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/core)
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Lets `target` write #include "<name of file>.inc" to get a resource as a string literal.
function(embed_resource target file)
  set(source ${PROJECT_SOURCE_DIR}/resources/${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} content)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${file}.inc
       CONTENT "R\"resource(@content@)resource\"\n" @ONLY)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()
