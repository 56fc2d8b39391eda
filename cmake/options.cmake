find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

# Uses a header-only library while building TARGET, without making it a dependency of the
# installed package.
function(dicepath_use_headers target)
  foreach(library IN LISTS ARGN)
    target_include_directories(${target} SYSTEM PRIVATE
                               $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
  endforeach()
endfunction()

# The settings of every target in this project.
function(dicepath_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  dicepath_use_headers(${target} fmt::fmt-header-only nlohmann_json::nlohmann_json)
  target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY=1)
  # Fused multiply-adds round differently, and a seed must give one result on every platform.
  target_compile_options(${target} PRIVATE -ffp-contract=off -ffunction-sections -fdata-sections
                         -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                         $<$<BOOL:${DICEPATH_WERROR}>:-Werror>
                         # g++ 12 reports these inside std::string, wrongly (GCC bug 105329).
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endfunction()
