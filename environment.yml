name: stratarank
channels:
  - conda-forge
dependencies:
  # Building and checking
  - cxx-compiler=2.0
  - gxx=15
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - clang-tools=22.1
  - clang-22  # the built-in headers that clang-tidy needs
  - shellcheck=0.11
  - modflow6=6.8
  # Numerics
  - libtorch=2.14=cpu_mkl*
  - eigen=5.0
  - suitesparse=7.10
  - tbb-devel=2023.1
  - openmpi=5.0
  # Files
  - libcurl=8
  - libgdal-core=3.13
  - hdf5=2.2
  - highfive=3.3
  - icu=78
  - nlohmann_json=3.12
  - sqlite>=3.50  # an older one may be chosen for PROJ, and overwrite the library of libsqlite
  - toml11=4.4
  - xxhash=0.8
  # Program
  - cli11=2.7
  - fmt=12.1
  - magic_enum=0.9
  - qt6-main=6.12
  - vtk=9.7
  - libgl-devel=1.7
  - mesalib=26.2
