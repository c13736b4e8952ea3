# The conda package. See docs/install.md.
package:
  name: stratarank
  version: 0.1.0

source:
  path: ..

build:
  skip: not (linux and x86_64)
  # The program is compiled in the environment of environment.yml, in which it is tested, and then
  # tied to the libraries below.
  script:
    # ccache finds an earlier build only in the locale that it was made in.
    content: env -u LC_ALL LANG="$CALLERS_LANG" scripts/install "$PREFIX"
    env:
      CALLERS_LANG: ${{ env.get("LANG", default="C") }}
      STRATARANK_CUDA: "no"
      XDG_CACHE_HOME: ${{ env.get("XDG_CACHE_HOME", default=env.get("HOME") ~ "/.cache") }}

requirements:
  # At the versions of environment.yml.
  run:
    - __glibc >=2.34
    - fmt 12.1.*
    - hdf5 2.2.*
    - icu 78.*
    - libcurl 8.*
    - libgdal-core 3.13.*
    - libstdcxx >=15
    - libtorch 2.14.* *mkl*
    - mesalib 26.2.*
    - openmpi 5.0.*
    - qt6-main 6.12.*
    - sqlite >=3.50  # an older one may be chosen for PROJ, and overwrite the library of libsqlite
    - suitesparse 7.10.*
    - tbb 2023.1.*
    - vtk-base 9.7.*
    - xxhash 0.8.*

tests:
  - script:
      - test "$(stratarank --version)" = "stratarank $PKG_VERSION"
      - cp -r "$PREFIX/share/stratarank/examples/culebra" .
      - stratarank rank culebra/study.toml --preset quick
      - stratarank report culebra/study.toml --out culebra.pdf

about:
  summary: Ranks written geological interpretations against measured heads
  license: MIT
  license_file: LICENSE
